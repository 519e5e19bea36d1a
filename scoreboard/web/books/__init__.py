"""The pages about money and figures: settling up, the standings and old scores."""
