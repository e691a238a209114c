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

## The pupil

link-damaged = Bu bağlantı eksik ya da bozuk.
link-ask-again = Kopyalanırken kesilmiş olabilir. Öğretmeninden bağlantının tamamını ya da dosyayı iste.
your-name = Adın
button-start = Başla
played-here = Ya da şu adla devam et
hello = Merhaba, { $name }
lesson-done = Bitti. Yeniden yapabilirsin.
hand-in = Teslim et
hand-in-by-app = Bir uygulamayla gönder
about-hand-in = Teslim edince çalışman bir dosyaya kaydedilir; onu öğretmenine gönder.
hand-in-later = Önce bir kelime oyna, sonra teslim edebilirsin.
handed-in = Dosya indirilenler klasöründe. Şimdi onu öğretmenine gönder.
someone-else = Ben başka biriyim

## The teacher's list

step-words = 1. Kelimeleriniz
about-list = Her satırında bir kelime, isterseniz bir ipucu ve kategori olan bir tablo ya da metin dosyası seçin veya buraya bırakın. En çok { $megabytes } MB ve { $rows } satır olabilir; bu bilgisayardan hiç çıkmaz.
word-list = Kelime listesi
paste-rows = Ya da satırları buraya yapıştırın
use-pasted = Bu satırları kullan
pasted-list = Yapıştırılan liste
your-lists = Listeleriniz
show-words = Kelimeleri göster
hide-words = Kelimeleri gizle
delete-list = Sil
delete-sure = "{ $title }" bu sayfadan silinsin mi? Kendi dosyanız olduğu gibi kalır.
words-played = { $count } kelime oynanacak.
rows-left-out = { $count } satır dışarıda bırakıldı.
needs-words = Bunun için oynanacak kelimeleri olan bir liste gerekir.
rows-as-played = Oynanacağı haliyle satırlar
column-row = Satır
column-word = Kelime
column-clue = İpucu
column-why = Neden dışarıda
cell = { $column }, satır { $row }
add-row = Satır ekle
only-left-out = Yalnızca dışarıda kalanları göster

## Why a row or a sheet is left out. Stored lists hold these ids, so they must not be renamed.

why-unticked = İşaretli değil
why-character = "{ $character }" bu dilde oynanamaz
why-duplicate = Kelime daha önce geçti
why-title = Başlığa ya da nota benziyor
why-bad-bytes = Okunamayan bir karakter var
why-too-many-cells = Diğer satırlardan fazla hücresi var
why-no-word = Bulunacak kelime yok
why-too-long = Çok uzun
why-excluded = Dosyada kapatılmış
why-not-plain = Kelime yerine ayraç ya da işaret var
sheet-hidden = { $name } (gizli, bu yüzden dışarıda)
sheet-notes = { $name } (notlara benziyor)
sheet-unreadable = { $name } (bu şekilde okunamıyor)

## Putting a list right

put-right = Yanlış mı? Yukarıda bir hücreyi ya da listenin nasıl okunduğunu değiştirin
pick-again = Başka sütun ya da ayırıcı seçmek için dosyayı yeniden seçin.
automatic = Otomatik
language-found = Otomatik: { $language }
language-other = Başka bir dil
own-letters = Harfleri
bad-letters = Alfabede 1 ile { $limit } arası harf, her biri bir kez olmalı; başka işaret olmamalı.
turn-round = Ters çevir: ipuçları kelime olsun
sheets = Sayfalar
choices-for = Sonraki seçimlerin kapsamı
all-sheets = Tüm sayfalar
words-are-in = Kelimeler
clues-are-in = İpuçları
categories-are-in = Kategoriler
column = Sütun { $number }: { $name }
leave-out = Yok
first-row = İlk satır
header-yes = Sütun adlarıdır
header-no = Diğerleri gibi kelimedir
separator = Satırın biçimi
own-separator = Ya da başka bir ayırıcı
cut-by = kelime{ $sign } ipucu
cut-list = Tek kelime ya da ifade
cut-lines = Tek ifade, yazıldığı gibi
cut-inline = Birkaç kelime
cut-grid = Her hücrede bir kelime
encoding = Harfler bozuksa deneyin

## A file that cannot be used

file-too-large = { $name } çok büyük: sınır { $megabytes } MB.
file-too-long = { $name } çok uzun: sınır { $rows } satır.
file-not-opened = { $name } açılamadı. Bir klasörse içindeki dosyaları seçin.
file-locked = { $name } parolayla kilitli. Parolasız bir kopyasını kaydedin.
file-empty = { $name } içinde kelime yok.
file-no-column = { $name } içinde böyle bir sütun yok.
file-unreadable = { $name } kelime listesi olarak okunamıyor. Kelimeleri kopyalayıp buraya yapıştırabilirsiniz. ({ $cause })

## In class

step-class = 2. Sınıfta
about-class = Oyun ekranı kaplar, listeniz gizli kalır. Haklar, resim ve sıra ödevdekiyle aynıdır.
teams = Takımlar
no-teams = Yok: hep birlikte
team = Takım { $number }
about-teams = Açılan her harf bir puandır, kelimeyi bitirmek 3 puan daha getirir. Yanlış tahminde ya da yardımda sıra geçer.
play-on-wall = Tahtada oyna
word-number = Kelime { $number }/{ $total }
turn-of = Sıra sizde, { $name }
take-back = Geri al
full-screen = Tam ekran
finish = Bitir
winner = Kazanan: { $name }!
draw = Berabere: { $names }!
class-won = Bulunan kelime: { $count }/{ $total }
leave-wall = Öğretmen sayfasına dön

## Homework

step-homework = 3. Ödev
homework-title = Başlık
homework-tries = Hak sayısı
accents-count = Şapkalar ayrı: â, a değildir
shuffle = Kelimeleri karıştır
save-for-pupils = Öğrenciler için kaydet
copy-link = Bağlantıyı kopyala
about-homework = Öğrenciler yalnızca oynanan kelimeleri alır, dosyanızdan başka bir şey almaz. Listeyi düzeltip başlığı korursanız ilerlemeleri korunur. Bu sınav için değil, alıştırma içindir: kararlı bir öğrenci kelimeleri okuyabilir.
no-link = Kopyalanacak bağlantı yok, çünkü bu sayfa bilgisayarınızdaki bir dosya ve öğrenciler ona ulaşamaz. Bağlantı ve QR kodu için onu okulunuzunki gibi bir web sitesine koyun.
link-to-copy = Bağlantıyı buradan kopyalayın
link-is-long = Bu bağlantı uzun; bazı uygulamalar uzun bağlantıları keser. Gönderdikten sonra deneyin ya da dosyayı gönderin.
show-qr-code = QR kodu
no-qr-code = Liste, QR kodu için çok uzun.

## Results

step-results = 4. Nasıl geçti
about-results = Öğrencilerinizin teslim ettiği tüm dosyaları seçin veya buraya bırakın.
results = Sonuçlar
show-results = Sonuçları göster
pupils-finished = Bitiren: { $count }/{ $total }.
about-hardest = Kelimeyi ilk seferde bilemeyen öğrenci sayısı. Yardımsız ve en çok bir yanlışla bulunan kelime bilinmiş sayılır.
list-of-hardest = Bu kelimelerden yeni liste yap
hardest-name = { $title }: en zor kelimeler
save-workbook = Excel dosyası olarak kaydet
results-name = Sonuçlar, { $title }
print = Yazdır
clear-results = Temizle
