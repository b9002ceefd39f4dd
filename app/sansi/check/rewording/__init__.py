"""Safer wording: the least change that takes the harm out of a draft, and advice where no wording can."""
