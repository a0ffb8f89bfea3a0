# What the host is told about the computer, its devices and its voices.
system:
  no_library: >-
    Не загружается одна из библиотек программы ({cause}). В Windows обычно не хватает Microsoft
    Visual C++: скачайте и запустите https://aka.ms/vs/17/release/vc_redist.x64.exe. Если не помогло
    или система другая, удалите папку .venv в папке программы и запустите её снова.
  no_memory: Компьютеру не хватило памяти ({cause}). Закройте другие программы и повторите.
  too_slow: Компьютер слишком долго не отвечает ({cause}). Закройте другие программы и повторите.
  old_processor: >-
    Этот процессор не поддерживается одной из библиотек ({cause}). Выберите другой распознаватель
    или голос либо возьмите другой компьютер.
  file_in_use: >-
    Не удалось заменить {path}: файл открыт в другой программе, например в Excel или в просмотре PDF,
    или защищён от записи. Закройте его и повторите либо выберите другое имя.

sound:
  no_portaudio: >-
    Нет библиотеки PortAudio, поэтому нет и звука; команды можно набирать. Linux: sudo apt install
    libportaudio2. macOS и Windows: pip install --force-reinstall sounddevice.
  no_microphone: >-
    Микрофон не найден ({cause}); команды можно набирать. Подключите его и выберите в настройках
    звука (Linux: pavucontrol; macOS и Windows: «Звук» → «Вход»). В Windows разрешите
    доступ: «Конфиденциальность» → «Микрофон».
  no_speaker: >-
    Динамик не найден ({cause}); реплики видны на экране. Подключите его и выберите в настройках
    звука (Linux: pavucontrol; macOS и Windows: «Звук» → «Выход»).
  no_such_device: "Устройства «{name}» нет. Подключите его или укажите в config.yaml одно из этих: {names}."
  broken: Запись {path} повреждена, или её формат не поддерживается. Сохраните её как WAV, FLAC, OGG или MP3.
  silent: В записи {path} только тишина. Замените или удалите её.

earpiece:
  missing: Наушника «{name}» нет. Подключите его или исправьте speech.earpiece в config.yaml; имена покажет voice-host doctor. Пока ответов на проверки не слышно.
  ambiguous: Под имя «{name}» подходит несколько устройств, поэтому наушник молчит. Укажите имя полностью или отключите лишнее.
  is_the_speaker: В «{name}» может идти и звук для стола, поэтому наушник молчит. Выберите для стола другой динамик, в настройках звука системы или в speech.device, и запустите программу заново.
  silent: Наушник «{name}» не играет. Подключите его заново.
  no_sound_system: "Наушник недоступен: звуковая служба системы не отвечает. В Linux для него нужен PulseAudio или PipeWire."
  back: Наушник снова работает.
  none: Наушник не выбран. Играть можно и без него.
  same_file: У наушника и стола не может быть общего файла. Укажите в --earpiece-out другой.

music:
  empty: В папке {folder} нет музыки ({kinds}). Добавьте файлы или уберите night.music из config.yaml.
  too_long: Трек {path} длиннее {most} минут. Обрежьте его или уберите из папки.

recordings:
  empty: В папке {folder} нет записей. Добавьте их или уберите speech.recordings из config.yaml.
  unknown: "Для записи {path} нет фразы. Возможно, имя должно быть {guess}? Все имена: voice-host voices --phrases."
  too_long: Запись {path} длиннее {most} секунд. Обрежьте её.
  off_beat: Запись {path} не помещается в такт. Номер должен звучать не дольше {most} с.
  no_word: В записи не слышно слова. Скажите номер громче, ближе к микрофону.
  slow_word: Слово не помещается в такт. Скажите только номер и покороче, не дольше {most} с.
  numbers_missing: "Запишите все десять номеров. Не хватает: {numbers}."
  other_folder: >-
    Уже подключены ваши записи из папки {folder}. Скопируйте туда номера из папки {own}
    или уберите speech.recordings из настроек.

voice:
  no_engine: >-
    Синтез речи не запускается ({cause}). Поставьте голос Piper: кнопкой на столе ведущего или
    командой voice-host voices --piper. В Linux поможет и sudo apt install espeak-ng.
  none_for_language: >-
    В системе нет голоса для языка игры. Поставьте голос Piper: кнопкой на столе ведущего или
    командой voice-host voices --piper. Или добавьте системный. Windows: «Время и язык» → «Речь» →
    «Добавить голоса». macOS: «Универсальный доступ» → «Устный контент». Linux: sudo apt install espeak-ng.
  robotic: >-
    Голос eSpeak говорит по-русски неразборчиво. Лучше поставить Piper: кнопкой на столе ведущего или
    командой voice-host voices --piper.
  stand_in: Пока говорит голос {name}.
  foreign_stand_in: Пока говорит голос {name}, на своём языке; на экране всё по-прежнему.
  tones: Пока вместо реплик и номеров звучат сигналы; слова видны на экране.
  no_such: Голоса «{name}» нет. Список покажет voice-host voices; исправьте speech.voice в config.yaml.
  no_piper: "Piper не установлен. Поставьте его: кнопкой на столе ведущего или командой voice-host voices --piper."
  installing_piper: Устанавливаю Piper…
  piper_not_installed: Не удалось установить Piper ({cause}). Проверьте интернет и место на диске и повторите.
  piper_chosen: Теперь говорит Piper. Выбор сохранён в {path}.
  crashed: "Синтез речи дважды дал сбой ({cause}). Попробуйте другой голос: voice-host voices."
  silent: "Голос {name} молчит на фразе «{text}». Выберите другой: voice-host voices."
  off_beat: Фраза «{text}» не помещается в такт. Сократите её или выберите другой голос.
  how_to_choose: Голос задают ключи speech.engine и speech.voice в config.yaml.
  sample: "Образец: {name}"

doctor:
  config: "Настройки: {path}"
  no_config: Файла {path} нет, действуют настройки по умолчанию.
  data: "Игры и колоды: {folder}, свободно {megabytes} МБ"
  cache: "Модели и фразы: {folder}, свободно {megabytes} МБ"
  bad_folder: В папку {folder} нельзя писать ({cause}). Исправьте права или задайте VOICE_HOST_DATA и VOICE_HOST_CACHE.
  disk_full: В {folder} свободно всего {megabytes} МБ. Освободите место.
  inputs: "Микрофоны: {names}"
  outputs: "Динамики: {names}"
  say_something: "Скажите несколько слов…"
  voice: "Голос: {name}"
  played: Образец прозвучал. Если его не было слышно, проверьте громкость и speech.device.
  earpieces: "Могут быть наушником: {names}"
  earpiece: В наушнике «{name}» прозвучала фраза. Её должно быть слышно только в нём.
  music: "Музыка: {folder}"
  levels: "Уровень: голос {voice} дБ, фон {background} дБ."
  problems: "Найдено проблем: {count}."
  all_well: Всё готово к игре.
