"""Users' files: tables in any format, records, results and documents."""
