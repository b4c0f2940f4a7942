"""Any game or position, to step through, vary and ask the coach about."""
