### Turkish. Model-written, and not yet read by a native speaker.
### A noun after a number is singular, and no suffix follows a variable, since it would have to
### agree with its sound.

## A round

title-round = Tur { $round }
title-lesson = Ders, { $done }/{ $total } bilindi
title-review = Tekrar, { $done }/{ $total } bilindi
title-evil = Kurnaz rakip, tur { $round }
title-daily = Günün kelimesi, { $date }
word-length = Kelime { $count } harfli.
phrase-length = İfade { $count } kelimeden oluşuyor: { $lengths } harfli.
list = { $others } ve { $last }
category = Kategori: { $category }
clue = İpucu: { $clue }
clue-alike = İpucu: { $clue } (yazılışı aynı)
tries-left = Kalan hak: { $count }
miss = Hayır, kelimede “{ $letter }” yok.
letter-hit = Evet, “{ $letter }” { $count } kez geçiyor. { $count ->
        [one] Yeri: { $places }.
       *[other] Yerleri: { $places }.
    }
letter-revealed = Bir hakka karşılık yardım: “{ $letter }” { $count } kez geçiyor. { $count ->
        [one] Yeri: { $places }.
       *[other] Yerleri: { $places }.
    }
right-word = Evet, kelime bu.
wrong-word = Hayır, kelime bu değil.
round-won = Kazandın! Kelime: { $word }
round-lost = Kaybettin. Kelime: { $word }
host-choices = Rakibin seçebileceği kelime sayısı: { $counts }

## Refusals

invalid-letter = “{ $letter }” geçerli bir harf değil. Hakkın gitmedi.
already-used = “{ $letter }” zaten denendi. Hakkın gitmedi.
game-over = Oyun bitti. Hakkın gitmedi.
empty-guess = Tahmin boş. Hakkın gitmedi.
wrong-length = { $found } değil, 1 ya da { $expected } harf yaz. Hakkın gitmedi.
repeated-word = Bu kelime zaten denendi. Hakkın gitmedi.
last-try = Son hakkınla yardım alamazsın.
last-blank = Son boşluk için yardım yok.
line-too-long = Satır çok uzun: sınır { $limit } bayt. Hakkın gitmedi.
line-not-utf8 = Satır geçerli UTF-8 değil. Hakkın gitmedi.
secret-no-alphabet = Hazır alfabelerin hiçbiri uymuyor. --alphabet ile bir alfabe ver ya da başka kelime seç.
secret-no-letter = Kelimede tahmin edilecek harf yok. Başka bir tane seç.
secret-too-long = Kelime { $limit } karakterden uzun. Başka bir tane seç.
secret-control = Kelimede “{ $character }” denetim karakteri var. Başka bir tane seç.
secret-blank = “{ $character }” gizli harfi gösterir. Başka bir kelime seç.
secret-foreign-letter = Kelimede alfabede olmayan bir harf var. Başka bir tane seç.

## The line frontend

how-to-play = Bir harf ya da kelimenin tamamını yaz; yardım için ? yaz.
word = Kelime: { $word }
letters-tried = Denenen harfler: { $letters }
no-letters-tried = Denenen harfler: yok
letters-left = Kalan harfler: { $letters }
your-guess = Tahminin:
left-round = Turdan ayrıldın.
ask-secret = Gizli kelime (görünmeyecek):
play-again = Bir daha? (e/h)
answers-yes = e evet y
answers-no = h hayır hayir n q

## The computer guesses

ask-shape = Aklından bir kelime tut. Kaç harfli? Birden çok kelime için *** ***** gibi bir kalıp yaz:
computer-guess = Tahminim: { $letter }
ask-places = Yerleri, örneğin 2 4; yoksa 0 ({ $back } geri alır):
words-fit = { $count } kelime uyuyor.
none-fit = Bildiğim kelimeler uymuyor; sık harfleri deniyorum.
chance-exact = Kelimeni biliyorsam şansım %{ $percent }.
chance-at-least = Kelimeni biliyorsam şansım en az %{ $percent }.
computer-won = Buldum! Kelimen: { $word }
computer-lost = Sen kazandın: kelimeni bulamadım.
no-shape = En çok { $limit } olan bir sayı ya da her harf için * yaz.
no-numbers = Yerleri sayıyla yaz; yoksa 0 yaz.
no-blank = { $place }. yer boş değil.

## The screen. The smallest has 30 columns.

short-score = Galibiyet { $wins }  Yenilgi { $losses }  Seri { $streak }
wrong-words = Yanlış kelimeler: { $words }
missed-letters = Yanlış harfler: { $letters }
where-is = Kelimende “{ $letter }” nerede?
secret-word = Gizli kelime:
secret-clue = İpucu (istersen):
player-sets = { $player }. oyuncu kelimeyi seçiyor
player-guesses = { $player }. oyuncu tahmin ediyor
points = 1. oyuncu: { $first }  2. oyuncu: { $second }

## The key line. What stands before the colon is shown in bold.

key-letters = { $letters }: oklar, Boşluk
key-clue = ?: ipucu
key-hint = ?: yardım
key-word = Enter: tüm kelime
key-guess = Enter: dene
key-check = Enter: kontrol et
key-cover = Enter: kapat
key-next = Enter: yeni kelime
key-summary = Enter: özet
key-end = Enter: bitir
key-go-on = Enter: devam
key-start = Enter: başla
key-again = Enter: bir daha
key-choose = Enter: seç
key-nowhere = Enter: hiç yok
key-done = Enter: tamam
key-mark = ←→ Boşluk: işaretle
key-tick = Boşluk: çoklu
key-undo = Silme tuşu: geri al
key-to-clue = ↓: ipucu
key-to-word = ↑: kelime
key-scroll = ↑↓: kaydır
key-menu = Tab: menü
key-back = Esc: geri
key-quit = Esc: çık
key-save-and-quit = Esc: kaydet ve çık
key-give-up = Esc: pes et

## The menu

menu = Menü
menu-play = Oyun
menu-category = Kategori
menu-difficulty = Zorluk
menu-words = Kelime dili
menu-reverse = Kelime ve ipucunu değiştir
menu-strict-accents = Şapkalar ayrı
menu-messages = Oyun dili
menu-picture = Resim
menu-statistics = İstatistikler
menu-keys = Tuşlar
menu-quit = Çıkış
menu-ends-round = Yeni bir seçim bu turu kaybettirir.
menu-no-words = Bu kelimelerle böyle oynanamaz.
play-ordinary = Serbest oyun
play-daily = Günün kelimesi
play-lesson = Ders
play-review = Tekrar
play-spelling = Yaz bakalım
play-evil = Kurnaz rakip
play-guess = Bilgisayar bilsin
play-two-players = İki oyuncu
all-categories = Hepsi
any-difficulty = Fark etmez
difficulty-easy = Kolay
difficulty-medium = Orta
difficulty-hard = Zor
picture-gallows = Darağacı
picture-snowman = Kardan adam
picture-none = Yok
switch-off = Kapalı
switch-on = Açık
all-keys =
    Bir harf: onu dener
    Oklar, Boşluk: harf seçer
    Tıklama: tıklananı seçer
    Enter: tüm kelimeyi dener
    ?: ipucu, bedava
    Yine ?: bir hak karşılığında harf açar
    Ctrl-W: kelimeyi siler
    Ctrl-U: satırı siler
    Tab: menü
    Ctrl-L: yeniden çizer
    Ctrl-Z: duraklatır
    Esc, Ctrl-C: oyundan çıkar

## The end of a game

score = Galibiyet: { $wins }. Yenilgi: { $losses }. Seri: { $streak }.
words-missed = Bilinemeyen kelimeler: { $words }
words-missed-and-more = Bilinemeyen kelimeler: { $words } ve { $count } kelime daha
lesson-progress = Ders: { $total } kelimeden { $done } tanesi bilindi.
review-progress = Tekrar: { $total } kelimeden { $done } tanesi bilindi.
spelling-progress = Yaz bakalım: { $done } / { $total }
writing-progress = Yazılı tekrar: { $done }/{ $total }
first-run-counts = Not için ilk sefer sayılır: { $count }/{ $total }.
spell-now = Şimdi kelimeleri ezberden yazalım mı? (e/h)
stats-misspelt = Son seferde yanlış yazılan kelimeler
spelling-words = { $count } kelime yaz.
spelling-look = Bak, sonra kapat: { $word }
your-answer = Cevabın
answer-empty = Önce cevabını yaz.
other-word = Anlamı aynı ama bu başka bir kelime. Aranan şöyle başlıyor: { $start }…
spelled-right = Doğru!
spelling-yours = Yazdığın:
spelling-right = Doğrusu:
spelling-goes-on = Devam etmek için testi yeniden aç.
spelling-mark = %{ $percent }: { $total } kelimeden { $known } tanesi ilk seferde doğru yazıldı.
practice-mark = %{ $percent }: { $total } kelimeden { $known } tanesi ilk seferde bilindi.
mark-unfinished = Bitmedi: şimdilik { $done } tamam.
mark-not-begun = Teste başlanmadı.
mark-changed = Kabul edilen bir yanıtla değişti.
mark-second-start = Bu ödeve bu cihazda bu adla daha önce başlanmıştı.
lesson-goes-on = Dersi yeniden açınca kaldığın yerden sürer.
lesson-finished = Ders bitti! İlk seferde bilinen: { $count }/{ $total }.
to-practise = Çalışılacak kelimeler:
shaky-words = Tam oturmayan kelimeler:
round-kept = Tur sonrası için kaydedildi.
review-finished = Tekrar bitti! İlk seferde bilinen: { $count }/{ $total }.
review-offer = Sırada ne var?
more-due = Tekrar edilecek { $count } kelime daha var.
due-elsewhere = { $name } listesinde tekrar edilecek { $count } kelime var. Şunu çalıştır: { $command }
review-now = Şimdi tekrar et
review-none-due = Tekrar edilecek kelime yok. Sonraki tekrar: { $date }.
review-no-lesson = Tekrar edilecek kelime yok: geçmişte bu kelimelerle ders yok.
daily-streak = Günlük seri: { $current } (rekor: { $best })

## Statistics

stats-none = Henüz kayıtlı tur yok. Başlamak için hangman komutunu terminalde çalıştır ya da --history DOSYA ile oyna.
stats-empty = Bir tur bitir, burada görünsün.
stats-off = Bu oyunda geçmiş tutulmuyor.
stats-games = Oyun: { $count }
stats-wins = Galibiyet: { $count } (%{ $percent })
stats-streak = Seri: { $current } (rekor: { $best })
stats-evil = Kurnaz rakip: { $games } oyunda { $wins } galibiyet
stats-given = Başka oyuncunun kelimeleri: { $games } oyunda { $wins } galibiyet
stats-misses = Kazanılan oyunlarda yanlışlar
stats-lessons = Dersler
stats-lesson = { $name }: { $done }/{ $total }
stats-lesson-finished = { $name }: { $done }/{ $total }, bitti
stats-missed-most = En çok bilinemeyen kelimeler
stats-levels = Düzeylere göre kelimeler
stats-about-levels = Bir kelime, tekrarda her bildiğinde bir düzey yükselir. Düzeyi yükseldikçe daha geç geri gelir.
stats-level = düzey { $level }: { $count }
stats-due = { $name }: { $count } tekrar bekliyor
built-in-list = Hazır liste ({ $language })
filter-column = sütun { $column }
filter-plain = yalın kelimeler
filter-min-length = en az { $length } harf
filter-max-length = en çok { $length } harf
filter-reverse = ters yönde
class-progress = { $done }/{ $total }
class-hardest = En zor kelimeler
class-marks = Notlar
label-test = test
label-practice = alıştırma
label-unfinished = bitmedi
label-not-begun = teste başlanmadı
label-changed = değişti
label-second-start = ikinci başlangıç
class-played-by = Oynayan
class-not-known = İlk seferde bilemeyen
result-damaged = Bu sonuç bu hâliyle okunamıyor ve atlandı: "{ $name }". Bir e-postadaysa açıp metnini kopyalayın. Değilse yeniden isteyin.
too-many-results = { $name } tek seferde eklenemeyecek kadar büyük. Küçük parçalar halinde ekleyin.
not-results = { $name } atlandı: içinde sonuç yok. Sonuç gösteren bir e-posta veya belgeyse açıp metnini buraya yapıştırın.
zip-too-large = { $name } sonuna kadar okunmadı. Bir ZIP dosyası en çok { $files } dosya ve açılmış halde { $megabytes } MB içerebilir.
zip-damaged = { $name } atlandı: bozuk ya da parolalı.

## Notes

note = not: { $text }
see-words = bkz. `hangman words`
doubt-dictionary = sözlükte sınıfa uygun olmayan kelimeler olabilir
doubt-encoding = kodlama tahmin edildi
doubt-columns = sütunlar tahmin edildi
doubt-taken = { $headers } sütunları seçildi
doubt-alphabet = alfabe tahmin edildi
doubt-left-out = bazı dosya veya sayfalar alınmadı
doubt-hidden = gizli hücreler atlandı
doubt-skipped = { $count } kayıt atlandı
doubt-entries = { $count } şüpheli girdi
doubt-mostly-skipped = listenin çoğu atlandı
guessed-alphabet = kullanılan alfabe: { $language } (--lang { $code })
no-list = bu alfabe için hazır kelime yok, bu yüzden kelimeler İngilizce; kendi listeni --words ile ver
no-history = geçmiş { $path } dosyasına kaydedilemiyor ama oynayabilirsin: { $error }
bad-settings = { $path } dosyasındaki ayarlar okunamadığı için yok sayıldı
settings-not-kept = bu ayar { $path } dosyasına kaydedilemiyor: { $error }
words-known = yalnızca { $count } kelime biliyorum; --words ile başkalarını verebilirsin
system-dictionary = kelimeler { $path } dosyasından geliyor; başkaları için --words ver
played-already = bu günün kelimesi zaten oynandı; işte sonuç
round-resumed = yarım kalan turuna devam ediyorsun
history-missing = { $name } diye bir dosya yok
language = { $code ->
        [en] İngilizce
        [de] Almanca
        [fr] Fransızca
        [es] İspanyolca
        [it] İtalyanca
        [pt] Portekizce
        [nl] Felemenkçe
        [tr] Türkçe
        [pl] Lehçe
        [sv] İsveççe
        [da] Danca
        [nb] Norveççe
        [fi] Fince
        [cs] Çekçe
        [hu] Macarca
        [ro] Rumence
        [ru] Rusça
        [uk] Ukraynaca
        [el] Yunanca
        [la] Latince
        [zh] Pinyin
        [ar] Arapça
        [hi] Hintçe
        [ta] Tamilce
        [th] Tayca
        [ko] Korece
        [ja] Japonca
        [he] İbranice
        [vi] Vietnamca
       *[other] özel
    }

## Dates. The names are separated by spaces.

day-and-month = { $day } { $month }
months = Ocak Şubat Mart Nisan Mayıs Haziran Temmuz Ağustos Eylül Ekim Kasım Aralık
weekdays = Pazartesi Salı Çarşamba Perşembe Cuma Cumartesi Pazar
long-date = { $date } { $weekday }
