"""What is asked and what is expected: specs, the defect catalogue and the question spaces."""
