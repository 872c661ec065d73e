"""Changing the cells of XLSX and ODS workbooks, and nothing else in them."""
