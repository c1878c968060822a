"""Measurements behind the figures in the manual. Run each as `python -m benchmarks.NAME`."""
