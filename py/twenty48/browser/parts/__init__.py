"""What several pieces of the page are made of."""
