"""Each form of input to records. `forms` tells the forms apart, and a new one is added there."""
