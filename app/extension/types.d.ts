// The messages between the content script, the background script, the frames and the native host.

type Mode = "guard" | "badge" | "paused";
type Audience = "public" | "followers" | "friends" | "self" | "unknown";
type Draft = { text: string; place: string; audience: Audience };
type Underline = { start: number; end: number; level: "note" | "warn" };

/** A button that the host offers: pressing it makes that request. */
type Offer = { request: string; label: string };

type Card = {
  tone: "clear" | "note" | "warn" | "care" | "muted";
  grade: number;
  title: string;
  headline: string;
  reason: string;
  channels: { name: string; label: string; share: number }[];
  evidence: { channel: string; text: string }[];
  advice: string[];
  notices: string[];
  safer: { text: string | null; note: string } | null;
  offers: Offer[];
  corrections: Offer[];
  grades: (Offer & { grade: number })[];
  said: string; // The user's earlier correction of this draft.
  labels: Record<string, string>;
};

/** What the content script knows of its box. */
type BoxState = {
  recognised: "yes" | "no_button" | "no";
  empty: boolean;
  held: boolean;
  undoable: boolean;
  cardAbove: boolean;
};

/** What the frames show. It never goes to the content script, which runs in the page's process. */
type View = BoxState & {
  card: Card | null;
  holds: boolean;
  outdated: boolean; // The card is about an earlier draft.
  problem: string; // Why there is no check.
  notice: string;
};

type Question = { type: "screen"; revision: number; text: string } | { type: "check"; revision: number; draft: Draft };
type FromBox = Question | { type: "wake" } | { type: "state"; state: BoxState } | { type: "sent"; draft: Draft };
type Command = { type: "toggle" | "close" | "edit" | "send" | "undo" };
type FromFrame = Command | { type: "reword" } | { type: "offer"; request: string };
type Answer =
  | { type: "screened"; revision: number; flagged: boolean; underlines: Underline[] }
  | { type: "checked"; revision: number; holds: boolean; underlines: Underline[] }
  | { type: "failed"; revision: number; retry: boolean }
  | { type: "reword"; revision: number; text: string };
type ToBox = Command | Answer | { type: "recheck" };
type Status = { text: string; offers: Offer[] };

/** What the host says of one picture, or of its covered copy if it has an `extension`. */
type PictureCard = {
  tone: "clear" | "note" | "warn" | "unchecked";
  holds: boolean;
  title: string;
  texts: string[];
  findings: string[];
  preview: string; // A JPEG, in Base64.
  outlines: [number, number][][]; // As shares of its width and height.
  extension: string;
};
type HeldPicture = { index: number; size: number; type: string; wantsCover: boolean; card: PictureCard | null };
type PictureCommand = { type: "cover" | "anyway" | "cancel" } | { type: "leave_out"; index: number };
type FromPictures =
  | { type: "held"; files: { size: number; type: string }[] }
  | { type: "part"; data: string | null; next: number };
type ToPictures =
  | { type: "read"; index: number; offset: number }
  | { type: "copy"; index: number; offset: number; data: string }
  | { type: "release"; chosen: { index: number; extension: string }[] }
  | { type: "recheck" };
