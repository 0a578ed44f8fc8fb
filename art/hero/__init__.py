"""GigaChad. He is 3 units tall, stands on y = 0 and faces +z, so his left is +x."""
