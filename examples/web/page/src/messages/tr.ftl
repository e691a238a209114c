### What only the page says, in a model-written translation. The rest comes from the command's file.

## The player

guess-the-word = Kelimeyi bul
type-a-letter = Bir harf yaz
tile-blank = boş
tile-space = ara
letter-found = { $letter }, kelimede var
letter-missed = { $letter }, kelimede yok
button-clue = İpucunu göster
button-hint = Yardım (1 hak)
button-word = Tüm kelime
button-guess = Dene
button-back = Geri
button-next = Sonraki kelime
button-summary = Özet
button-go-on = Devam
button-play-on = Başka kelimeler
button-share = Paylaş
button-ok = Tamam
copied = Panoya kopyalandı.
review-progress = Tekrar: { $total } kelimeden { $done } tanesi bilindi.
review-needs-lesson = Tekrar edilecek kelime yok. Önce bir ders yap; kelimeleri burada yeniden karşına çıkar.
about-ordinary = Art arda kelimeler
about-daily = Herkese aynı kelime
about-lesson = Her kelime, bilinene kadar
words-due = { $count } kelime tekrar bekliyor
word-count = { $count } kelime
choose-lesson = Bir ders seç
how-to = Hakların bitmeden kelimeyi bul. Klavyede bir harfe, yardım için ? tuşuna, tüm kelimeyi denemek için Enter'a bas.
figure-games = Oyun
figure-won = Galibiyet yüzdesi
figure-streak = Seri (rekor: { $best })
figure-daily = Günlük seri (rekor: { $best })
level = Düzey { $level }
for-teachers = Öğretmenler için
storage-failed = Tarayıcının deposu kapalı ya da dolu. Oynayabilirsin ama yeni bir şey saklanmaz.
