"""What a method of generation will give a party."""
