"""What a whole timeline gives away, and how private the friends keep theirs. Plain data in, plain data out."""
