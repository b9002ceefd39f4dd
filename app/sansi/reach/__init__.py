"""How far a post would spread, and which friends it can go to if it is to be kept from some. Plain data in and out."""
