"""What is said and asked, and when. Commands and the time go in; cues and events come out."""
