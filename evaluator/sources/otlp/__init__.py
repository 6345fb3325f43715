"""The OTLP receiver's parts that HTTP and gRPC share, and the gRPC server."""
