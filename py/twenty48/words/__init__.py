"""Every phrase that the page's Python shows or announces, as pure functions of facts."""
