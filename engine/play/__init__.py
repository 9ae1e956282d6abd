"""What is played: boards, and the record of playing them."""
