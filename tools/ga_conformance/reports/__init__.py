"""One module a format, all made from one `Result`."""
