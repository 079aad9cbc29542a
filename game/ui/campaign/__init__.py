"""The screens of a campaign: beginning one, the road between fights, and its end."""
