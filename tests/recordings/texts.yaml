# What each synthetic recording says. scripts/tools/make_recordings.py makes them.
wake-alone: Ассистент.
wake-in-sentence: Наш ассистент голосование ведёт очень быстро.
wake-after-a-word: Тихо пожалуйста ассистент, замечание шестому.
no-wake: Замечание шестому, и уходим в ночь.
remark: Замечание шестому я давать не стал.
seatless: Ассистент, замечание.
bare-command: Замечание шестому.
secret: Ассистент, шериф проверил семь.
four: Четыре.
fourteen: Четырнадцать.
ninth: Девятый.
deck: Ассистент, колода сорок два.
other-wake: Секретарь, замечание шестому.
foul-6: Ассистент, замечание шестому.
vote: Ассистент, голосование.
start: Ассистент, начать игру.
corrected: Ассистент, замечание шестому нет, седьмому.
taken-back: Ассистент, замечание шестому, нет, погодите немного.
chain: Ассистент, принят четвёртый, замечание шестому.
name: Ассистент, замечание Барону.
yes-no: Да нет.
consistent: Be consistent. Vote.
persistent: Do not be so persistent, nominate four.
