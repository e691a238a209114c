### What only the page says, in a model-written translation. The rest comes from the command's file.

## A round

tile-blank = boş
tile-space = ara
short-hit = Evet! { $count } tane { $letter } var.
short-revealed = { $letter } harfi açıldı.
turn-of = Sıra sizde, { $name }
guess-the-word = Kelimeyi bul
teams = { $count ->
        [0] Takımlar
       *[other] Takımlar: { $count }
    }
spelled-alike = Kelime ile ipucu benzer yazılıyor.
type-a-letter = Bir harf yaz
letter-missed = { $letter }, kelimede yok
letter-found = { $letter }, kelimede var
button-clue = İpucunu göster
button-hint = Harf aç (1 hak gider)
button-word = Tüm kelime
delete-letter = Harf sil
button-guess = Dene
button-cancel = İptal

## The frame of every view

copied = Panoya kopyalandı.
copy-by-hand = Bu tarayıcı otomatik kopyalamaya izin vermiyor. Aşağıdaki metni seçip kopyala.
storage-failed = Kaydedilmedi: tarayıcının depolama alanı dolu ya da kapalı. Bu sekmeyi kapatmadan önce teslim et ya da yedekle. Yer açmak için Listelerim'den eski ödevleri sil.
listen = Dinle
something-due = Tekrar zamanı
for-teachers = Öğretmenler için
my-lists = Listelerim
your-lists = Listeleriniz
markbook = Not defteri
text-to-copy = Kopyalanacak metin
button-yes = Evet
button-ok = Tamam

## The player

wins-in-a-row = Üst üste { $count } galibiyet!
button-play-on = Başka kelimeler
todays-word = Bugünün kelimesi
button-share = Paylaş
button-next = Sonraki kelime
about-my-lists = Ödevler ve kendi kelimelerin
about-ordinary = Art arda kelimeler
about-daily = Herkese aynı kelime
about-lesson = Her kelime, bilinene kadar
about-two-players = Sırayla kelime sorun
about-filters = Kategori ve zorluk, serbest oyun ile tekrar için geçerlidir. Başladığın kelime önce bitirilir.
how-to = Hakların bitmeden kelimeyi bul. Klavyede bir harfe, yardım için ? tuşuna, tüm kelimeyi denemek için Enter'a bas.
button-back = Geri
choose-lesson = Bir ders seç
homework = Ödev
own-lists = Burada oluşturulan listeler
built-in-words = Hazır kelimeler
my-lists-empty = Açtığın ödevler ve eklediğin listeler burada görünecek.
delete = Sil
delete-homework-sure = "{ $title }" ve herkesin bu ödevdeki çalışması bu cihazdan silinsin mi?
edit = Düzenle
word-count = { $count } kelime
count-due = { $count } tekrar
figure-games = Oyun
figure-won = Galibiyet yüzdesi
figure-streak = Seri (rekor: { $best })
figure-daily = Günlük seri (rekor: { $best })
level = Düzey { $level }
player = Oyuncu { $number }
secret-word-field = Gizli kelime
secret-clue-field = İpucu (isteğe bağlı)
copy-word-link = Arkadaş için bağlantı kopyala
reset-points = Puanları sıfırla
cancel-word = Bu kelimeyi iptal et
about-secret-word = Diğer oyuncu bakmazken bir kelime yaz, sonra cihazı ona ver. Kelimeyi bulursa puan onun, bulamazsa senin olur.
button-start = Başla
link-damaged = Bu bağlantı eksik ya da bozuk.
word-from-friend = Arkadaşından bir kelime
send-one-back = Sen de bir kelime gönder
keys-alphabet = Alfabe sırasıyla
keys-keyboard = Klavyedeki gibi

## Lessons, reviews and homework

results-finished = { $name }, { $title }: bitti. { $total } kelimeden { $done } tanesi bulundu, { $known } tanesi ilk denemede bilindi.
results-unfinished = { $name }, { $title }: şimdilik { $total } kelimeden { $done } tanesi bulundu, { $known } tanesi ilk denemede bilindi.
start-lesson = Derse başla
hand-in = Teslim et
hand-in-later = Önce bir kelime oyna, sonra teslim edebilirsin.
copy-results = Sonuçlarımı kopyala
save-file = Dosya kaydet
about-hand-in = Sonuçlarını kopyalayıp öğretmenine yazdığın mesaja yapıştır ya da bir dosya kaydedip gönder.
if-no-file = Bazı uygulamalar dosya kaydedemez. Dosyayı bulamazsan sonuçlarını kopyala.
load-work = Çalışmamı yükle
about-other-device = Diğer cihazda "Teslim et"i seç. Sonra sonuçlarını buraya yapıştır ya da dosyayı seç.
paste-work = Çalışmanı yapıştır
work-file = Ya da dosyanı seç
other-device = Başka bir cihazdan devam et
pasted-text = Yapıştırılan metin
other-homework = Bu çalışma başka bir ödeve ait: { $title }.
work-loaded = Çalışman yüklendi.
lesson-done = Bitti
next-review = Sonraki: { $date }
words-due = { $count } kelime tekrar bekliyor
button-go-on = Devam
needs-words = Bu listede henüz oynanacak kelime yok.
add-words = Kelime ekle
link-ask-again = Kopyalanırken kesilmiş olabilir. Öğretmeninden bağlantının tamamını ya da dosyayı iste.
look-at-words = Kelimelere bak
someone-else = Ben başka biriyim
hello = Merhaba, { $name }
no-voice = Bu cihazda bu dil için ses yok.
button-summary = Özet
repeat-lesson = Yeniden oyna
review-needs-lesson = Tekrar edilecek kelime yok. Önce bir ders yap; kelimeleri burada yeniden karşına çıkar.
due-in-other-lists = Diğer listelerinde tekrar edilecek kelimeler var
your-name = Adın
played-here = Ya da şu adla devam et
delete-named = Sil: { $name }
delete-work-sure = { $name } adlı öğrencinin bu ödevdeki çalışması bu cihazdan silinsin mi?
delete-old-work = Eski çalışmaları sil
name-needed = Önce adını yaz.
platform-failed = Çalışman okulun platformuna kaydedilemedi. Bu sayfayı kapatmadan önce "Teslim et"i kullan.
platform-read-only = Bu bir önizleme; oynadıkların kaydedilmez.
platform-missing = Okulun platformu bulunamadı, notun oraya kaydedilmeyecek. Bitirince "Teslim et"i kullan.

## Importing a list

file-empty = { $name } içinde kelime yok.
sheet-hidden = { $name } (gizli, bu yüzden dışarıda)
sheet-notes = { $name } (notlara benziyor)
sheet-unreadable = { $name } (bu şekilde okunamıyor)
file-too-long = { $name } çok uzun: sınır { $rows } satır.
file-too-large = { $name } çok büyük: sınır { $megabytes } MB.
file-locked = { $name } parolayla kilitli. Parolasız bir kopyasını kaydedin.
file-no-column = { $name } içinde böyle bir sütun yok.
file-broken = { $name } okunamıyor: { $line }. satırda söz dizimi hatası var.
workbook-too-large = { $name } çok fazla veri içeriyor. Kelimeleri yeni bir çalışma kitabına kopyalayın ya da buraya yapıştırın.
file-unreadable = { $name } okunamıyor: bozuk ya da bir kelime listesi değil. Kelimelerini kopyalayıp buraya yapıştırabilirsiniz.
file-not-opened = { $name } açılamadı. Bir klasörse içindeki dosyaları seçin.
pasted-list = Yapıştırılan liste
cut-list = Tek kelime ya da ifade
cut-lines = Tek ifade, yazıldığı gibi
cut-inline = Birkaç kelime
add-list = Liste ekle
import-title = İçe aktar: { $name }
use-words = Bu kelimeleri kullan
update-list = Güncelle: "{ $title }"
about-update = Güncelleme, listenin kelimelerini bunlarla değiştirir. Başlık, ayarlar, eklediğiniz satırlar ve öğrencilerin ilerlemesi korunur.
sheets = Sayfalar
columns = Sütunların içeriği
columns-of = Sütunların içeriği: { $sheets }
leave-out = Kullanma
column = Sütun { $number }
words-played = { $count } kelime oynanacak.
rows-to-check = İlk { $count } satırı kontrol edin. Sonraki adımda düzenleyebilirsiniz.
column-note = Açıklama
and-more = Ve { $count } tane daha.
automatic = Otomatik
header-yes = Başlık satırı
header-no = Diğerleri gibi kelimedir
cut-by = kelime{ $sign } ipucu
cut-grid = Her hücrede bir kelime
first-row = İlk satır
separator = Satırın biçimi
own-separator = Ya da başka bir ayırıcı
encoding = Harfler bozuksa deneyin
more-options = Diğer seçenekler

## A list. Stored lists hold the ids that start with why- and check-, so those must not be renamed.

untitled = Adsız liste
language-found = Otomatik: { $language }
language-other = Başka bir dil
own-letters = Harfleri
bad-letters = Alfabede 1 ile { $limit } arası harf, her biri bir kez olmalı; başka işaret olmamalı.
why-duplicate = Yinelenen: ipucu ilkine eklenir
why-character = "{ $character }" bu dilde oynanamaz
why-title = Atlandı: başlığa ya da nota benziyor
why-bad-bytes = Okunamayan bir karakter var
why-too-many-cells = Diğer satırlardan fazla hücresi var
why-no-word = Bulunacak kelime yok
why-too-long = Çok uzun
why-excluded = Dosyada kapatılmış
why-not-plain = Kelime yerine ayraç ya da işaret var
check-sentence = Kontrol edin: kelimeler arasında bir cümle
check-no-clue = Kontrol edin: ipucu yok
check-number = Kontrol edin: Excel bu sayıyı farklı gösteriyor olabilir
check-separator = Kontrol edin: ipucunu içeriyor gibi
cell = { $column }, satır { $row }
add-row = Satır ekle
rows-left-out = { $count } satır oynanamıyor.
categories = Kategoriler
homework-tries = Hak sayısı
accents-count = Şapkalar ayrı: â, a değildir
shuffle = Kelimeleri karıştır
speak-words = Her kelimeyi ipucu olarak seslendir
preview-words = Öğrenciler önce kelimelere bakabilsin
list-settings = Ayarlar
swap-sides = Kelimelerle ipuçlarını değiştir
duplicate-list = Kopyasını oluştur
save-spreadsheet = Tablo olarak kaydet
delete-list = Bu listeyi sil
delete-sure = "{ $title }" bu tarayıcıdan silinsin mi? Kendi dosyanız olduğu gibi kalır.
more-actions = Diğer
homework-title = Başlık
practise = Kendin çalış
list-missing = Bu liste bu tarayıcıda yok. Silinmiş olabilir.
copy-of = { $title } (kopya)
words = Kelimeler
column-word = Kelime
column-clue = İpucu

## The teacher's page, sending homework, and backups

about-teacher = Sınıfta oynamak ya da ödev olarak göndermek için bir kelime listesi ekleyin. Sonuçlar not defterine gelir.
unreadable-lists = { $count } liste bozuk ya da bu sayfanın daha yeni bir sürümüyle kaydedilmiş. Olduğu gibi bırakıldı.
backup = Yedek
about-backup = Listeleriniz ve sonuçlarınız yalnızca bu tarayıcıda durur ve silinebilir. Safari, yedi gün ziyaret edilmezse siler. Yedek geri yüklendiğinde daha yeni çalışmalar korunur.
back-up = Yedekle
restore = Geri yükle
about-list = Her satırında bir kelime, isterseniz bir ipucu ve kategori olan bir tablo ya da metin dosyası seçin veya buraya bırakın. En çok { $megabytes } MB ve { $rows } satır olabilir; bu cihazdan hiç çıkmaz.
word-list = Kelime listesi
paste-rows = Ya da satırları buraya yapıştırın
use-pasted = Yapıştırılan satırları içe aktar
empty-list = Boş liste oluştur
copy-link = Bağlantıyı kopyala
show-qr-code = QR kodu
save-for-pupils = Öğrenciler için kaydet
save-package = SCORM paketi olarak kaydet
page-address = Bu sayfanın adresi
no-link = Bağlantı ve QR kodu için bu sayfayı bir web sitesine koyup adresini girin.
about-homework-label = Bilmeniz gerekenler
about-homework = Öğrenciler yalnızca işaretli kelimeleri alır. Listeyi düzeltip yeniden gönderirseniz ilerlemeleri korunur. Bir liste tek bir ödevdir; başka bir haftanın kelimelerini işaretlemeden önce kopyasını oluşturun.
about-mark = Not, ilk denemede yardımsız ve en çok bir hatayla bulunan kelimelerin oranıdır. Alıştırmayı ölçer, yazım sınavı değildir: "yanlız" harfleri "yalnız" kelimesini de çözer.
link-is-long = Bu bağlantı uzun; bazı uygulamalar uzun bağlantıları keser. Gönderdikten sonra deneyin ya da dosyayı gönderin.
too-long-for-package = Bu liste bir SCORM paketi için çok uzun: platform öğrencinin çalışmasını saklayamaz. En çok 100 kadar kelimelik listelere bölün.
qr-code-dense = Bu QR kodu sınıfın arkasından taranamayacak kadar yoğun. Daha az kelime kullanın ya da bağlantıyı gönderin.
full-screen = Tam ekran
no-qr-code = Liste, QR kodu için çok uzun.
backup-name = Hangman yedeği { $date }
restored = Yedek geri yüklendi.
backup-too-new = { $name } bu sayfanın daha yeni bir sürümüyle oluşturulmuş. O sürümde geri yükleyin.
not-a-backup = { $name } bir yedek değil ya da bozuk.

## The wall

play-on-wall = Tahtada oyna
replace-game-sure = "{ $title }" oyunu bitmedi. Yine de yeni bir oyun başlatılsın mı?
resume-game = Oyuna devam et
no-teams = Yok: hep birlikte
team-count = Takım sayısı
team = Takım { $number }
about-teams = Açılan her harf bir puandır, kelimeyi bitirmek 3 puan daha getirir. Yanlış tahminde ya da yardımda sıra geçer.
discard-game = Oyunu sil
game-unfinished = Tahtadaki "{ $title }" oyunu bitmedi.
undo = Geri al
finish = Bitir
word-number = Kelime { $number }/{ $total }
class-won = Bulunan kelime: { $count }/{ $total }
winner = Kazanan: { $name }!
draw = Berabere: { $names }!
word-found = Bulundu
word-not-found = Bulunamadı
leave-wall = Öğretmen sayfasına dön

## The markbook

in-no-class = Hiçbir sınıfla eşleşmeyen adlar
all-pupils = Tüm öğrenciler
class = Sınıf
about-classes = Kimin teslim etmediğini görmek için her sınıfın adlarını yapıştırın. Büyük harf, aksan ve boşluklar önemli değildir.
delete-class = Bu sınıfı sil
class-name = Sınıf adı
class-names = Öğrenciler, her satıra bir kişi
delete-class-sure = "{ $name }" silinsin mi? Öğrencilerin sonuçları not defterinde kalır.
name-twice = { $name } iki kez yazılmış. İki ayrı öğrenciyse soyadı ya da baş harf ekleyin ve onlardan da öyle yazmalarını isteyin.
add-class = Sınıf ekle
button-done = Bitti
classes = Sınıflar
results-added = { $count } sonuç eklendi.
hardest-name = { $title }: en zor kelimeler
add-results = Sonuçları ekle
save-workbook = Excel dosyası olarak kaydet
about-results = Öğrencilerin sonuçlarını içeren herhangi bir metni, örneğin tüm bir sohbeti yapıştırın ya da dosyalarını veya bir ZIP dosyası seçin.
paste-results = Sonuçları yapıştır
results = Sonuçlar
nobody = Öğrenci seçin
who-is = "{ $name }" kime ait
list-not-here = "{ $title }" listesi bu tarayıcıda yok; notlar her öğrencinin en son oynadığı sürüme göredir.
not-handed-in-by = Teslim etmeyenler, { $class }: { $names }
nothing-missed = Kaçırılan kelime yok.
about-hardest = Her kelimeyi ilk denemede bilemeyen öğrenci sayısı.
list-of-hardest = Bu kelimelerden yeni liste yap
remove-homework = Bu ödevi kaldır
separate-name = "{ $name }" adını artık bu öğrenciye sayma
remove-pupil = Bu öğrenciyi kaldır
not-handed-in = Teslim edilmedi
remove-result = Bu sonucu kaldır
mark-finished = %{ $percent }: { $total } kelimeden { $known } tanesi ilk denemede bilindi. Bitti, { $done } kelime bulundu.
mark-unfinished = %{ $percent }: { $total } kelimeden { $known } tanesi ilk denemede bilindi. Bitmedi: şimdilik { $done } kelime bulundu.
print = Yazdır
remove-sure = "{ $name }" not defterinden kaldırılsın mı?
zip-damaged = { $name } atlandı: bozuk ya da parolalı.
zip-too-large = { $name } sonuna kadar okunmadı. Bir ZIP dosyası en çok { $files } dosya ve açılmış halde { $megabytes } MB içerebilir.
not-results = { $name } atlandı: sonuç içermiyor.
too-many-results = { $name } tek seferde eklenemeyecek kadar büyük. Küçük parçalar halinde ekleyin.
result-damaged = Bu sonuç eksik ya da bozuk olduğu için atlandı: { $line }
column-status = Durum
column-won = Bulunan
not-finished = Bitmedi
