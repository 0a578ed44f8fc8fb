"""Master in the basic won endings, against a defender that has solved them."""
