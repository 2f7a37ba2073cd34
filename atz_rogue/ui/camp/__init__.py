"""The screens outside an encounter: title, set-up, camp, aftermath and ending."""
