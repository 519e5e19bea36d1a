"""Charts, PDFs, the spreadsheet and the standings' order, made from plain data."""
