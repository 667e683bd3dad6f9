"""What a table keeps, and where: the models, their migrations, and the export file."""
