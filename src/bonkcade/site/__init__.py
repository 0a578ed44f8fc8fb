"""The built pages as a site of their own: exported to a folder or a zip, or published."""
