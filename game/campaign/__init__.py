"""Campaigns: a road of scenarios, and what is carried from each fight to the next."""
