"""The TensorBoard plugin: a loader, the plugin, and thin routes."""
