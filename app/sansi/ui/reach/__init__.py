"""Who will see a draft: the way in beside the verdict, and the sheet that it opens."""
