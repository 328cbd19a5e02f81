"""All that touches the world. These modules know the core, and it does not know them."""
