"""Plain data in, a chart, a PDF or a spreadsheet out."""
