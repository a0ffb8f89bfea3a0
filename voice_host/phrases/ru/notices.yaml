# Messages for the host. A problem names its cause and its fix.
unexpected: >-
  Непредвиденная ошибка: {cause}. Начатая игра сохранена: voice-host play --resume.
  Подробности покажет запуск с переменной VOICE_HOST_DEBUG=1.

usage:
  shuffle_needs_players: Для --shuffle-seats нужен список игроков. Добавьте --players ФАЙЛ.
  text_has_no_ears: С --text программа не слушает. Уберите --text или --audio-in.
  games: Число игр (--games) должно быть от 1 до {most}.
  reprint_or_deal: --reprint печатает старую колоду, а --games и --first — новые. Оставьте что-то одно.
  no_pdf: "Укажите, куда записать карточки: -o cards.pdf."
  pdf_or_csv: Имя файла после -o должно оканчиваться на .pdf или .csv.

file:
  at_line: "{path}:{line}: {problem}"
  unreadable: Не удаётся прочитать {path} ({cause}). Проверьте имя файла и права.
  unwritable: Не удаётся записать {path} ({cause}). Проверьте папку, права и место на диске.
  exists: Файл {path} уже есть. Выберите другое имя или добавьте --force.
  is_folder: "{path} — это папка. Укажите имя файла."
  too_large: Файл {path} слишком большой, предел — {limit} КБ. Проверьте, тот ли это файл.
  too_complex: >-
    Файл {path} слишком сложный: больше {most} значений, считая ссылки YAML, или слишком глубокая
    вложенность. Запишите значения напрямую.
  not_text: "{path} — не текстовый файл. Сохраните его как текст или CSV в кодировке UTF-8."
  newer: Файл {path} создан более новой версией программы. Обновите voice-host.
  tab: Здесь знак табуляции. Замените его пробелами.
  syntax: Не удаётся разобрать YAML. Проверьте отступы, кавычки и пробел после двоеточия.
  not_keys: "Нужны строки вида «ключ: значение», с пробелом после двоеточия."
  duplicate_key: Ключ {key} уже задан в строке {first}. Оставьте один.
  unknown_key: Неизвестный ключ {key}. Возможно, вы имели в виду {guess}?

config:
  too_small: "{key}: {value} — слишком мало. Нужно не меньше {limit}."
  too_large: "{key}: {value} — слишком много. Нужно не больше {limit}."
  not_a_choice: "{key}: значение «{value}» не подходит. Выберите из: {limit}."
  not_a_flag: "{key}: вместо «{value}» нужно true или false."
  not_whole: "{key}: вместо «{value}» нужно целое число."
  not_a_number: "{key}: вместо «{value}» нужно число, например 60 или 1,5."
  not_a_section: "{key} — это раздел. Запишите его ключи ниже, с отступом и с пробелом после двоеточия."
  not_one_value: "{key}: здесь нужно одно значение, а не список или раздел."
  three_figures: "{key}: нужны три числа с точкой, например [0, 0.25, 0.5]."
  version: Эта программа понимает только version 1. Исправьте значение или обновите voice-host.
  wake_word: Обращение (wake_word) — это одно или два слова из букв, первое не короче четырёх.

phrases:
  placeholder: "Во фразе {key} нужна подстановка, и только из этих: {wanted}."
  plain: Во фразе {key} подстановок не бывает. Уберите фигурные скобки.
  length: "Фраза {key} должна быть текстом длиной до {most} знаков. Если она начинается с {{, возьмите её в кавычки."
  wake_word: >-
    Во фразе «{text}» есть обращение «{word}», и ассистент услышал бы сам себя.
    Измените фразу или listening.wake_word.

players:
  not_ten: Нужно ровно 10 имён, а в списке их {count}. Запишите по одному имени в строке.
  bad_name: Здесь нужно имя длиной до {most} знаков.
  twice: Имя «{name}» уже есть в строке {first}. Добавьте к одному из них фамилию или букву.
  seat_twice: Место {seat} занято дважды. Пронумеруйте места от 1 до 10.

script:
  refused: "{reason}"
  unknown: Неизвестная команда. Список команд — в docs/commands.md, а комментарий начинают с «#».
  other_language: Эта команда на другом языке. Добавьте --lang {language}.

journal:
  none: В папке {folder} нет подходящих игр. Новую начинает команда voice-host play.
  no_such_game: Нет ни файла, ни игры «{name}». Сохранённые игры лежат в {folder}.
  in_use: Игра {path} уже открыта в другом окне. Вернитесь в него или закройте его.
  torn: Последняя запись в {path} оборвана и отброшена. Всё, что было подтверждено, на месте.
  damaged: >-
    Журнал повреждён в этой строке, файл оставлен как есть. Чтобы продолжить с этого места,
    сделайте копию, удалите в ней эту строку и всё, что ниже, и запустите play --game КОПИЯ.
  no_header: Это не журнал игры, или его заголовок повреждён. Файл оставлен как есть; выберите другую игру.
  unwritable: >-
    Не удаётся сохранить игру в {folder} ({cause}). Она продолжается в памяти. Освободите место на
    диске и не закрывайте программу: запись возобновится сама.
  saved_again: Игра снова сохраняется, ничего не потеряно.

protocol:
  unfinished: Игра {name} не окончена, а протокол раскрывает роли. Если это и нужно, добавьте --reveal.
  no_roles: В игре без колоды и без ввода ролей очки за победу и лучший ход не начислены.

decks:
  printed: "Колоды {numbers} записаны в {path}. Печатайте в масштабе 100%, на одной стороне листа."
  unknown: Колоды {number} нет. Список покажет voice-host cards --list.
  damaged: >-
    Файл колод {path} повреждён и оставлен как есть. Возьмите другую колоду или восстановите
    файл из копии.
  numbers: Свободные номера колод — от {first} до {last}. Измените --first или --games.
  clash: >-
    Номера {numbers} здесь уже заняты другими колодами, ничего не добавлено.
    Напечатайте новые колоды с --first {first} и перенесите их.
  imported: "Добавлено колод: {count}."
  exported: "Сохранено колод: {count}, файл {path}. В нём роли, не показывайте его игрокам."
  played: "{number:>5}  {created}  сыграна"
  unused: "{number:>5}  {created}  не сыграна"
  none: "Колод пока нет. Напечатайте их: voice-host cards --games 10 -o cards.pdf"

sound:
  no_portaudio: >-
    Нет библиотеки PortAudio, поэтому нет и звука; команды можно набирать. Linux: sudo apt install
    libportaudio2. macOS и Windows: pip install --force-reinstall sounddevice.
  no_microphone: >-
    Микрофон не найден ({cause}); команды можно набирать. Подключите его и выберите в настройках
    звука (Linux: pavucontrol; macOS и Windows: «Звук» → «Вход»).
  no_speaker: >-
    Динамик не найден ({cause}); реплики видны на экране. Подключите его и выберите в настройках
    звука (Linux: pavucontrol; macOS и Windows: «Звук» → «Выход»).
  no_such_device: "Устройства «{name}» нет. Подключите его или укажите в config.yaml одно из этих: {names}."
  broken: Запись {path} повреждена, или её формат не поддерживается. Сохраните её как WAV, FLAC, OGG или MP3.
  silent: В записи {path} только тишина. Замените или удалите её.

music:
  empty: В папке {folder} нет музыки ({kinds}). Добавьте файлы или уберите night.music из config.yaml.
  too_long: Трек {path} длиннее {most} минут. Обрежьте его или уберите из папки.

recordings:
  empty: В папке {folder} нет записей. Добавьте их или уберите speech.recordings из config.yaml.
  unknown: "Для записи {path} нет фразы. Возможно, имя должно быть {guess}? Все имена: voice-host voices --phrases."
  too_long: Запись {path} длиннее {most} секунд. Обрежьте её.
  off_beat: Запись {path} не помещается в такт. Номер должен звучать не дольше {most} с.

voice:
  rendering: Готовлю фразы
  no_engine: >-
    Синтез речи не запускается ({cause}); реплики видны на экране. Linux: sudo apt install
    espeak-ng. macOS и Windows: pip install --force-reinstall pyttsx3.
  none_for_language: >-
    В системе нет голоса для языка «{language}»; реплики видны на экране. Linux: sudo apt install
    espeak-ng. macOS: «Универсальный доступ» → «Устный контент» → «Системный голос».
    Windows: «Время и язык» → «Речь» → «Добавить голоса».
  no_such: Голоса «{name}» нет. Список покажет voice-host voices; исправьте speech.voice в config.yaml.
  no_piper: "Piper не установлен. Выполните в папке программы pip install \".[piper]\" или задайте speech.engine: system."
  crashed: "Синтез речи дважды дал сбой ({cause}). Попробуйте другой голос: voice-host voices."
  silent: "Голос {name} молчит на фразе «{text}». Выберите другой: voice-host voices."
  off_beat: Фраза «{text}» не помещается в такт. Сократите её или выберите другой голос.
  how_to_choose: Голос задают ключи speech.engine и speech.voice в config.yaml.
  sample: "Образец: {name}"

engine:
  vosk_installed: "Распознаёт Vosk: его модель установлена."
  whisper_installed: "Распознаёт Whisper: его модель установлена, а модели Vosk нет."
  vosk_chosen: "Распознаёт Vosk: он выбран в настройках или ключом --engine."
  whisper_chosen: "Распознаёт Whisper: он выбран в настройках или ключом --engine."
  vosk_fetched: "Распознаёт Vosk: его модель только что установлена."
  whisper_fetched: "Распознаёт Whisper: его модель только что установлена."
  none: >-
    Нет модели распознавания; команды можно набирать. Подключитесь к интернету и выполните
    voice-host models fetch или установите модель вручную, как описано в models/README.md.

models:
  fetching: Скачиваю {name} ({megabytes} МБ)…
  installing: Устанавливаю {name} из ваших файлов…
  no_download: Не удалось скачать {name} с huggingface.co ({cause})
  wrong_checksum: >-
    У файла {file} модели {name} не та контрольная сумма, он удалён. Повторите попытку или
    установите модель вручную, как описано в models/README.md.
  not_installed: Не удалось установить {name} в {folder} ({cause}). Проверьте файлы модели и место на диске.
  broken: Модель не загружается ({cause}). Удалите {path} и выполните voice-host models fetch.
  path_not_ascii: >-
    В пути {path} есть не только латиница, и Windows не даёт его открыть. Перенесите модели
    (переменная VOICE_HOST_MODELS) и программу в папку вроде C:\voice-host.
  wake_word_unknown: В модели {path} нет слова «{word}». Измените listening.wake_word или добавьте --engine whisper.
  present: "✓ {name}: {path}"
  absent: "– {name}: не установлена ({megabytes} МБ). Скачать: voice-host models fetch {engine}"
  folders: "Папки моделей: {folders}"

live:
  unfinished: Игра {name} не окончена. Чтобы вернуться к ней, скажите «продолжаем» или запустите play --resume.
  saved: "Игра сохранена. Вернуться к ней: voice-host play --resume"
  try_practice: "Перед первой игрой проверьте, как вас слышно: voice-host practice"
  microphone_lost: Микрофон пропал. Подключите его снова; команды можно набирать.
  microphone_back: Микрофон снова работает.
  speaker_lost: Динамик пропал. Подключите его снова; реплики видны на экране.
  speaker_back: Динамик снова работает.
  woke_up: Компьютер спал или завис. Это время не засчитано.
  only_zeros: >-
    С микрофона идёт полная тишина. Проверьте, не выключен ли он (Linux: pavucontrol) и разрешён
    ли терминалу доступ к нему (macOS и Windows: «Конфиденциальность» → «Микрофон»).
  falling_behind: Распознавание не успевает, часть звука пропущена. Закройте другие программы.
  recognizer_restarted: Распознавание дало сбой и перезапускается. Повторите последнюю команду.

screen:
  port_busy: Порт {wanted} занят, взят {port}.
  no_server: Не удаётся открыть порт для экрана ({cause}). Запустите без --screen.
  on_loopback: "Экран стола: {url} Чтобы открыть его и пульт с других устройств, добавьте --lan."
  on_lan: "Экран стола: {url} Связь не шифруется, пользуйтесь только своей сетью."
  pair: "Одноразовая ссылка на пульт: {link}"

demo:
  begins: "Демо: записанная игра с синтетическим голосом ведущего, быстрее реального времени."
  saved: Реплики ассистента сохранены в {path}
  not_understood: В демо не распознана фраза «{text}». Попробуйте --engine whisper или voice-host doctor.

practice:
  intro: Сядьте как за игрой и читайте каждую строку обычным голосом.
  prompt: "{number}/{total}  «{text}»"
  unsure: переспросил бы
  nothing: ничего не услышал
  levels: "Уровень: голос {voice} дБ, фон {background} дБ."
  too_loud: Микрофон перегружен. Убавьте его уровень в настройках звука или отодвиньтесь.
  too_quiet: Вас слышно очень тихо. Прибавьте уровень микрофона или сядьте ближе.
  too_far: Голос мало отличается от фона. Сядьте на расстоянии вытянутой руки или возьмите гарнитуру.
  good_level: Уровень и расстояние хорошие.
  score: "{engine}: верно {right} из {total}."
  kept: Записи сохранены в {folder}
  offer: "{engine} слышит вас лучше. Сделать его основным? (да/нет)"
  saved: Теперь распознаёт {engine}, это записано в {path}.
  set_by_hand: "Не удалось изменить {path}. Впишите сами в раздел listening: engine: {engine}"

doctor:
  config: "Настройки: {path}"
  no_config: Файла {path} нет, действуют настройки по умолчанию.
  data: "Игры и колоды: {folder}, свободно {megabytes} МБ"
  cache: "Модели и фразы: {folder}, свободно {megabytes} МБ"
  bad_folder: В папку {folder} нельзя писать ({cause}). Исправьте права или задайте VOICE_HOST_DATA и VOICE_HOST_CACHE.
  disk_full: В {folder} свободно всего {megabytes} МБ. Освободите место.
  inputs: "Микрофоны: {names}"
  outputs: "Динамики: {names}"
  say_something: "  Скажите несколько слов…"
  voice: "Голос: {name}"
  played: Образец прозвучал. Если его не было слышно, проверьте громкость и speech.device.
  music: "Музыка: {folder}"
  no_model: "Нет модели распознавания. Скачать: voice-host models fetch {engine}"
  model_deaf: >-
    {engine} понял только {right} из {total} образцов. Удалите папку модели (voice-host models)
    и скачайте её снова или выберите другой распознаватель.
  problems: "Найдено проблем: {count}."
  all_well: Всё готово к игре.
