"""Text, codes and metadata in pictures, and copies without them. All of it stays in memory."""
