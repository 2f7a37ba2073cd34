"""The record of a campaign, date by date."""
