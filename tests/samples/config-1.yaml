version: 1
language: ru
rules: {victim_nominates: true, lift_three_of_nine: true, sheriff_looks: true, draw_after_nights: 0}
timers: {arrangement: 40, sheriff_signal: 6, seating: 15, speech: 45, silent_turn: 8, short_speech: 20,
         tie_speech: 25, last_word: 50, best_move: 15, call_beat: 1.25, check: 12, settle: 3, answer: 6}
scoring: {preset: fsm, win: 2, best_move: [0, 0.2, 0.4], removal: -1, forfeit: -2}
listening: {engine: whisper, wake_word: секретарь, device: Headset, push_to_talk: true}
speech: {engine: piper, voice: ru_RU-dmitri-medium, rate: 1.1, volume: 0.8, device: Speaker,
         phrases: phrases-1.yaml, recordings: voice}
night: {masking: true, music: music, volume: 0.4}
screen: {port: 9000}
