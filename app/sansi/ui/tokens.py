"""The design tokens: ink on rice paper, a dark blue-green for actions, and cinnabar kept for the seal and warnings."""

from dataclasses import dataclass
from typing import Literal

from sansi.check.kinds import Category

# What a message is like. The first three are the levels of a verdict.
Tone = Literal["clear", "note", "warn", "info", "neutral"]

SMALL, GAP, PAD, MARGIN = 6, 12, 20, 28
RADIUS = 12


@dataclass(frozen=True)
class Colours:
    page: str
    side: str
    card: str
    sunken: str
    line: str
    edge: str  # Around what can be typed in or pressed.
    ink: str
    muted: str
    accent: str
    accent_hover: str
    on_accent: str
    tone: dict[Tone, str]
    wash: dict[Tone, str]  # Behind text of that tone.
    category: dict[Category, str]
    channel: dict[str, str]


LIGHT = Colours(
    page="#F7F5F0",
    side="#EFEBE3",
    card="#FFFFFF",
    sunken="#F3F0E9",
    line="#E5E0D5",
    edge="#CBC5B7",
    ink="#22211E",
    muted="#68635A",
    accent="#24596A",
    accent_hover="#1A4654",
    on_accent="#FFFFFF",
    tone={"clear": "#2F6F4B", "note": "#855A00", "warn": "#B03324", "info": "#24596A", "neutral": "#68635A"},
    wash={"clear": "#E8F2EA", "note": "#FBF1D9", "warn": "#FBEAE5", "info": "#E6EFF1", "neutral": "#EFEBE3"},
    category={
        "location": "#1F6FB2",
        "medical": "#17806D",
        "drug_alcohol": "#8A5A2B",
        "emotion": "#7A55B5",
        "attack": "#B85400",
        "stereotype": "#66701C",
        "family": "#B43E78",
        "personal": "#966A00",
        "identifier": "#C0342A",
    },
    channel={"draft": "#24596A", "history": "#B07A2A", "profile": "#7A6AA6", "friends": "#4E8A62"},
)

DARK = Colours(
    page="#191B1D",
    side="#131517",
    card="#222528",
    sunken="#2B2F33",
    line="#32363B",
    edge="#4D535A",
    ink="#ECE9E2",
    muted="#A5A39C",
    accent="#8CC3D1",
    accent_hover="#A8D5E0",
    on_accent="#10262D",
    tone={"clear": "#86C99E", "note": "#E5B95C", "warn": "#F59684", "info": "#8CC3D1", "neutral": "#A5A39C"},
    wash={"clear": "#1F3028", "note": "#362E1B", "warn": "#3B2523", "info": "#203137", "neutral": "#2B2F33"},
    category={
        "location": "#79B8F0",
        "medical": "#5FCBB4",
        "drug_alcohol": "#CFA276",
        "emotion": "#B9A0EC",
        "attack": "#F2A262",
        "stereotype": "#B7C266",
        "family": "#EE92BD",
        "personal": "#E2BC55",
        "identifier": "#F58C7E",
    },
    channel={"draft": "#8CC3D1", "history": "#DDB06A", "profile": "#B3A5DD", "friends": "#8AC39C"},
)
