"""The years between encounters: roster, calendar, missions and aftermath."""
