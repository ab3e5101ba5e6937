"""The admin's pages for import and export. Each says what will happen before it happens."""
