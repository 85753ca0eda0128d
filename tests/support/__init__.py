"""Made-up inputs and a real TensorBoard, shared by the tests and the benchmarks."""
