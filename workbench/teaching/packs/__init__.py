"""An exercise for each pupil of a class, and the files of their lesson."""
