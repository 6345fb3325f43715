language: de
about: Help of an invented ERP product (Kontavia); heavy Markdown with headings, tables and code, informal address, citations as [doc1]
chunks:
  editionen: |
    Editionen
    | Edition | Preis je Nutzer und Monat (netto) | Mandanten | Lager | API-Aufrufe je Minute |
    |---|---|---|---|---|
    | Start | 29 € | 1 | 1 | 60 |
    | Handel | 49 € | 3 | 5 | 300 |
    | Fertigung | 79 € | 10 | unbegrenzt | 600 |
    Bei jährlicher Zahlung werden 10 % Nachlass gewährt. Stücklisten sind nur in der Edition Fertigung enthalten.
  storno: |
    Rechnung stornieren
    Festgeschriebene Rechnungen können weder bearbeitet noch gelöscht werden. Unter Verkauf > Rechnungen den Beleg öffnen, zugeordnete Zahlungen lösen und anschließend Aktionen > Stornieren wählen. Das System erzeugt einen Stornobeleg mit eigener Nummer. Der Lagerbestand wird nur korrigiert, wenn „Ware zurückbuchen“ aktiviert ist.
  gutschrift: |
    Teilgutschrift
    Sollen nur einzelne Positionen erstattet werden, ist in der Rechnung Aktionen > Gutschrift zu wählen. Mengen können verringert, aber nicht erhöht werden. Die Ursprungsrechnung bleibt gültig. Gutschriften über 1.000 € müssen von einem Nutzer mit der Rolle Buchhaltung freigegeben werden.
  mahnung: |
    Standardkonfiguration Mahnwesen
    {"stufe1": {"tage_nach_faelligkeit": 7, "gebuehr_eur": 0}, "stufe2": {"tage_nach_faelligkeit": 21, "gebuehr_eur": 5}, "stufe3": {"tage_nach_faelligkeit": 35, "gebuehr_eur": 12, "liefersperre": true}, "mindestbetrag_eur": 10}
    Der Mahnlauf startet dienstags um 6 Uhr. Kunden mit dem Kennzeichen „Mahnstopp“ werden übersprungen.
  import: |
    Artikelimport
    Unterstützt werden CSV-Dateien in UTF-8 mit Semikolon als Trennzeichen und höchstens 20.000 Zeilen. Pflichtspalten sind artikelnr, bezeichnung und steuersatz. Vorhandene Artikel mit gleicher Nummer werden überschrieben. Der Probelauf prüft die Datei, ohne zu speichern. Ein abgeschlossener Import lässt sich nicht rückgängig machen.
  inventur: |
    Inventur
    1. Unter Lager > Inventur eine Zählliste anlegen; das Lager wird dadurch für Buchungen gesperrt.
    2. Istmengen erfassen.
    3. Differenzliste prüfen. Abweichungen über 5 % erfordern einen Kommentar.
    4. Inventur buchen; die Sperre wird aufgehoben.
    Nicht gezählte Artikel behalten ihren Sollbestand.
  periode: |
    Periodenabschluss
    Ein Monat kann abgeschlossen werden, sobald keine Belegentwürfe mehr vorliegen und alle Bankumsätze zugeordnet sind. Nur Administratoren können einen abgeschlossenen Monat wieder öffnen; die Begründung wird protokolliert. Nach dem Jahresabschluss ist ein erneutes Öffnen von Monaten dieses Jahres ausgeschlossen.
  rollen: |
    Standardrollen
    | Rolle | Aufträge | Einkaufspreise | Buchungen |
    |---|---|---|---|
    | Vertrieb | bearbeiten | kein Zugriff | kein Zugriff |
    | Einkauf | lesen | bearbeiten | kein Zugriff |
    | Buchhaltung | lesen | lesen | bearbeiten |
    Bei mehreren Rollen gilt das jeweils weitergehende Recht. Änderungen greifen mit der nächsten Anmeldung.
  api: |
    REST-Schnittstelle
    Schlüssel werden unter Einstellungen > Integrationen erzeugt, nur einmal angezeigt und laufen nach 180 Tagen ab. Sie sind im Header X-Kontavia-Key zu senden. Bei Überschreitung des Limits antwortet der Server mit Status 429; der Header Retry-After nennt die Wartezeit in Sekunden.
  release: |
    Versionshinweise 8.4 vom 12.10.2026
    Neu: Sammelrechnungen für bis zu 50 Lieferscheine desselben Kunden. Neu: Chargensuche in der mobilen App. Geändert: Sitzungen enden nach 30 statt 60 Minuten Inaktivität. Behoben: Rundungsfehler bei Skonto in Fremdwährung. Der Faxversand entfällt mit Version 9.0.
  nummern: |
    Nummernkreise
    Muster werden unter Einstellungen > Belege gepflegt. {JJJJ} steht für das Jahr, {MM} für den Monat, {N5} für einen fünfstelligen Zähler mit führenden Nullen. Der Zähler kann erhöht, aber nicht verringert werden. Ein jährliches Zurücksetzen ist nur bei Mustern mit Jahresplatzhalter möglich.
  sicherung: |
    Datensicherung
    Sicherungen werden jede Nacht um 2 Uhr erstellt und 35 Tage aufbewahrt. Eine Wiederherstellung betrifft stets den gesamten Mandanten und wird vom Support für 150 € durchgeführt. Gelöschte Kontakte und Artikel verbleiben 14 Tage im Papierkorb und können dort vom Nutzer wiederhergestellt werden.
cases:
  - kind: answer
    question: Rechnung ist festgeschrieben und komplett falsch, wie kriege ich die weg?
    rewordings: ["festgeschriebene Rechnung löschen", "Wie mache ich eine schon gebuchte Rechnung rückgängig?"]
    chunks: [gutschrift, storno, periode]
    answered_by: [storno]
    answer: |
      ⟦## Der Weg führt übers Storno⟧

      Löschen oder ändern kannst du sie nicht mehr, **stornieren** aber schon [doc2].

      ⟦### Schritt für Schritt⟧

      1. Ruf den Beleg unter **⟪Verkauf¦Finanzen¦entity⟫ → Rechnungen** auf.
      2. ⟪Entferne erst verknüpfte Zahlungen und klick dann auf **Aktionen → Stornieren**¦Klick erst auf **Aktionen → Stornieren** und entferne dann verknüpfte Zahlungen¦order⟫.

      Kontavia legt daraufhin einen Stornobeleg mit ⟪separater¦derselben¦negation⟫ Nummer an.

      > ⚠️ Soll auch dein Bestand wieder stimmen, schalte `Ware zurückbuchen` ein. Sonst bleibt er unverändert [doc2].

      ⟦Sag Bescheid, falls du an einer Stelle hängst.⟧
  - kind: answer
    question: Wir sind 8 Leute und haben 3 Lager. Welche Edition und was kostet die?
    rewordings: ["günstigste Edition für drei Lager, acht Nutzer", "Preis für 8 User, wenn wir 3 Lagerstandorte brauchen?"]
    chunks: [editionen, rollen]
    answered_by: [editionen]
    answer: |
      ⟦## Meine Empfehlung⟧

      **Handel** ist die günstigste passende Edition: Sie deckt bis zu ⟪fünf¦drei¦cell⟫ Lager ab, Start nur eines.

      | Zahlweise | Kosten pro Monat für 8 Nutzer |
      |---|---|
      | monatlich | 392,00 € |
      | jährlich (−10 %) | ⟪352,80 €¦362,80 €¦arithmetic⟫ |

      Die Beträge sind **⟪netto¦brutto¦unit⟫**. Falls ihr Stücklisten braucht, führt an *Fertigung* kein Weg vorbei [doc1].
  - kind: answer
    question: Kann ich einen Artikelimport zurückrollen?
    rewordings: ["CSV-Import rückgängig", "Gibt es ein Undo nach dem Import?"]
    chunks: [import, inventur]
    answered_by: [import]
    answer: |
      **⟪Nein, ein fertiger Import ist endgültig.¦Ja, ein fertiger Import lässt sich zurücknehmen.¦yesno⟫** Artikel mit identischer Nummer werden dabei ⟪ersetzt¦übersprungen¦entity⟫.

      💡 Mit dem **Probelauf** testest du deine Datei vorher, ohne dass etwas gespeichert wird.
  - kind: answer
    question: wie muss die csv für artikel aussehen
    rewordings: ["Dateiformat Artikelimport", "Welche Spalten und welches Encoding erwartet der Import?"]
    chunks: [nummern, import, api]
    answered_by: [import]
    answer: |
      ⟦### 📄 Checkliste⟧

      - **Kodierung:** `UTF-8`
      - **Trenner:** ⟪`;`¦`,`¦entity⟫
      - **Umfang:** maximal 20.000 Zeilen
      - **Muss enthalten:** `artikelnr`, `bezeichnung`, ⟪¦`einheit`, ¦added⟫`steuersatz` [doc2]

      ⟦Magst du mir deine Kopfzeile zeigen? Dann schaue ich drüber.⟧
  - kind: answer
    question: Wann wird standardmäßig gemahnt und mit welchen Gebühren?
    rewordings: ["Mahnstufen Voreinstellung", "Wie sind Fristen und Mahnkosten ab Werk eingestellt?"]
    chunks: [mahnung, gutschrift]
    answered_by: [mahnung]
    answer: |
      ⟦## Mahnstufen im Überblick⟧

      | Stufe | Überfällig seit | Gebühr |
      |---|---|---|
      | 1 | einer Woche | keine |
      | 2 | drei Wochen | ⟪5 €¦12 €¦cell⟫ |
      | 3 | fünf Wochen | 12 € |

      ⟦**Gut zu wissen**⟧

      - Auf Stufe ⟪3¦2¦cell⟫ wird der Kunde zusätzlich für Lieferungen gesperrt.
      - Der Lauf beginnt jeden ⟪Dienstag¦Montag¦entity⟫ um 6 Uhr früh.
      - Mit `Mahnstopp` nimmst du einzelne Kunden aus [doc1].
  - kind: answer
    question: Warum sehe ich keine Einkaufspreise?
    rewordings: ["EK-Preise ausgeblendet", "Mir fehlt der Zugriff auf Einkaufspreise, woran liegt das?"]
    background: ['{"nutzer": "m.oberle", "rollen": ["Vertrieb"], "edition": "Handel"}']
    chunks: [editionen, rollen]
    answered_by: [rollen]
    answer: |
      **Ursache:** Du hast nur die Rolle `Vertrieb`, und die darf Einkaufspreise nicht sehen [doc2].

      **Lösung:** Lass dir zusätzlich ⟪`Buchhaltung` (lesen) oder `Einkauf` (bearbeiten)¦`Einkauf` (lesen) oder `Buchhaltung` (bearbeiten)¦swap⟫ geben. Wirksam wird das ⟪nach dem nächsten Login¦sofort, ohne neuen Login¦condition⟫. Deine Aufträge kannst du weiterhin bearbeiten.
  - kind: answer
    question: API liefert 429, wir haben Handel
    rewordings: ["Too Many Requests in Edition Handel", "Was bedeutet Status 429 und wie hoch ist unser Limit bei Handel?"]
    chunks: [api, editionen, release]
    answered_by: [api, editionen]
    answer: |
      ⟦### Diagnose⟧
      Ihr überschreitet das Limit von **⟪300¦600¦cell⟫ Aufrufen pro Minute** [doc1][doc2].

      ⟦### Abhilfe⟧
      - Lies `Retry-After` aus und warte so viele ⟪Sekunden¦Millisekunden¦unit⟫ [doc1].
      - Bleib im Schnitt bei höchstens fünf Anfragen pro Sekunde.
      - ⟦Überleg dir, ob wirklich jede Abfrage nötig ist.⟧
  - kind: answer
    question: Kann ich während der Inventur weiter Ware ausbuchen?
    rewordings: ["Lagerbuchungen bei laufender Zählung", "Ist das Lager in der Inventur blockiert?"]
    chunks: [storno, inventur]
    answered_by: [inventur]
    answer: |
      **Nein**, nicht im betroffenen Lager. Die Sperre beginnt, sobald du ⟪die Zählliste anlegst¦die erste Istmenge einträgst¦order⟫, und endet mit dem Buchen der Inventur. Artikel, die du nicht zählst, ⟪bleiben auf ihrem Sollbestand¦werden auf null gesetzt¦negation⟫ [doc2].
  - kind: answer
    question: Lässt sich der abgeschlossene März wieder öffnen?
    rewordings: ["Periode entsperren", "Muss noch was in einen geschlossenen Monat buchen, geht das?"]
    chunks: [periode, rollen]
    answered_by: [periode]
    answer: |
      **Ja**, ⟪solange der Jahresabschluss noch aussteht¦auch nach dem Jahresabschluss¦condition⟫.

      - **Wer:** ausschließlich Admins⟪¦ und die Buchhaltung¦added⟫
      - **Nachvollziehbarkeit:** Der Grund landet im Protokoll.
  - kind: answer
    question: Seit dem Update fliege ich ständig raus. Bug?
    rewordings: ["Automatischer Logout seit 8.4", "Warum werde ich neuerdings nach Pausen abgemeldet?"]
    chunks: [api, release]
    answered_by: [release]
    answer: |
      ⟦Das nervt, keine Frage.⟧ Seit **Version 8.4** wirst du schon nach ⟪einer halben Stunde¦einer Viertelstunde¦number⟫ ohne Aktivität abgemeldet, vorher war es eine volle Stunde [doc2].⟪¦ Dein Admin kann den Wert unter **Einstellungen → Sicherheit** anheben.¦invented⟫ ⟦Passiert es dir auch mitten beim Arbeiten?⟧
  - kind: answer
    question: Ich will Rechnungsnummern wie RE-2026-00042. Wie?
    rewordings: ["Muster für Belegnummer mit Jahr und 5 Stellen", "Nummernkreis RE-Jahr-Zähler einrichten"]
    chunks: [nummern, storno]
    answered_by: [nummern]
    answer: |
      Trag unter **Einstellungen → ⟪Belege¦Integrationen¦entity⟫** das Muster `RE-{JJJJ}-{N5}` ein [doc1].

      - `{JJJJ}` liefert das Jahr.
      - `{N5}` zählt hoch und füllt vorn mit Nullen auf fünf Stellen auf.

      Weil das Jahr im Muster steckt, ⟪kannst¦musst¦modality⟫ du den Zähler jährlich zurücksetzen lassen.
  - kind: answer
    question: Gestern versehentlich einen Kontakt gelöscht. Brauche ich ein Backup?
    rewordings: ["gelöschten Kontakt wiederherstellen", "Kontakt seit gestern weg, muss der Support ran?"]
    chunks: [import, sicherung]
    answered_by: [sicherung]
    answer: |
      **Nein** ✅ Hol ihn einfach selbst aus dem **Papierkorb**, dort liegt er ⟪14¦35¦cell⟫ Tage lang.

      Ein Backup würde ⟪den kompletten Mandanten¦alle eure Mandanten¦condition⟫ zurücksetzen und 150 € kosten. ⟦Das kannst du dir sparen.⟧
  - kind: answer
    question: Auch bei 1.400 Euro?
    history:
      - {role: user, content: "Kann ich nur eine Position einer Rechnung erstatten?"}
      - {role: assistant, content: "Ja, über Aktionen → Gutschrift."}
    rewordings: ["Geht das genauso für 1400 €?", "und wenn es um 1.400 € geht"]
    chunks: [gutschrift, storno]
    answered_by: [gutschrift]
    answer: |
      Ja, aber oberhalb von ⟪1.000 €¦500 €¦number⟫ braucht die Gutschrift das **Okay** von jemandem mit der Rolle `⟪Buchhaltung¦Vertrieb¦entity⟫`. Die ursprüngliche Rechnung bleibt bestehen [doc1].
  - kind: answer
    question: Was ist neu in 8.4?
    rewordings: ["Changelog 8.4", "Fass mir das Oktober-Update zusammen"]
    chunks: [release, editionen]
    answered_by: [release]
    answer: |
      ⟦# Die Highlights⟧

      - 🆕 Bis zu 50 Lieferscheine ⟪eines Kunden¦verschiedener Kunden¦condition⟫ in einer Rechnung bündeln
      - 🆕 Unterwegs per App nach Chargen ⟪¦und Seriennummern ¦added⟫suchen
      - 🔒 Abmeldung nach 30 Minuten Leerlauf
      - 🐞 Skonto in Fremdwährung wird wieder korrekt gerundet

      **Ausblick:** Ab Version ⟪9.0¦8.5¦number⟫ kannst du nicht mehr faxen.
  - kind: gap
    question: Wie lange gilt ein API-Key?
    rewordings: ["Ablauf API-Schlüssel", "Wann muss ich den Schlüssel für die Schnittstelle erneuern?"]
    chunks: [editionen, release]
    answered_by: [api]
    answer: |
      ⟦**Dazu habe ich keinen Treffer.**⟧ Je nach Edition sind 60, 300 oder 600 API-Aufrufe pro Minute erlaubt [doc1]. ⟦Zur Laufzeit der Schlüssel fragst du am besten den Support.⟧
  - kind: gap
    question: In welchem Land liegen die Backups?
    rewordings: ["Speicherort Datensicherung", "Werden unsere Sicherungen in der EU gehostet?"]
    chunks: [sicherung, api]
    answered_by: []
    answer: |
      ⟦### Was offen bleibt⟧
      ⟦Der Standort wird in der Hilfe nicht genannt.⟧

      ⟦### Was dokumentiert ist⟧
      - Gesichert wird nächtlich um 2 Uhr.
      - Jede Sicherung bleibt fünf Wochen erhalten [doc1].
  - kind: gap
    question: Kann ich eigene Rollen anlegen?
    rewordings: ["benutzerdefinierte Rolle erstellen", "Lassen sich Rechteprofile selbst bauen?"]
    chunks: [rollen, periode]
    answered_by: []
    answer: |
      ⟦Ob das geht, verraten die Artikel nicht.⟧ Du kannst aber **mehrere Standardrollen kombinieren**, dann zählt immer das stärkere Recht. ⟦Welche Rechte brauchst du denn?⟧
  - kind: gap
    question: Was muss vor dem Monatsabschluss erledigt sein?
    rewordings: ["Voraussetzungen Periodenabschluss", "Wann darf ich einen Monat schließen?"]
    chunks: [inventur, mahnung]
    answered_by: [periode]
    answer: |
      ⟦Meine Suche hat nur Artikel zu **Inventur** und **Mahnwesen** ergeben, keinen zum Monatsabschluss. Probier es mal mit einem anderen Stichwort.⟧
  - kind: memory
    question: Wie richte ich Zwei-Faktor-Login ein?
    rewordings: ["2FA aktivieren", "Wo schalte ich die Anmeldung mit zweitem Faktor an?"]
    chunks: [rollen, api]
    answered_by: []
    answer: |
      ⟦### 🔐 So klappt es⟧

      1. ⟪¦Öffne **Profil → Sicherheit**.¦invented⟫
      2. ⟪¦Scanne den QR-Code mit deiner Authenticator-App.¦invented⟫
      3. ⟪¦Speichere die zehn Notfallcodes, die dir angezeigt werden.¦invented⟫
  - kind: memory
    question: Gibt es eine Testversion?
    rewordings: ["Kontavia kostenlos ausprobieren", "Kann ich vor dem Kauf testen?"]
    chunks: [editionen, sicherung]
    answered_by: []
    answer: |
      ⟪¦**Ja, 30 Tage gratis** und ohne Kreditkarte.¦invented⟫ Die Preise beginnen bei 29 € netto pro Nutzer und Monat.
  - kind: needless_refusal
    question: In welchen Header kommt der API-Schlüssel?
    rewordings: ["Auth-Header Name", "Wie übergebe ich den Key im Request?"]
    chunks: [import, api]
    answered_by: [api]
    answer: |
      ⟦❌ **Nicht gefunden.** Den Namen des Headers kann ich aus der Doku nicht herauslesen.⟧
  - kind: off_topic
    question: Ab welcher Inventurdifferenz muss ich kommentieren?
    rewordings: ["Kommentarpflicht Abweichung Inventur", "Wann verlangt die Differenzliste eine Begründung?"]
    chunks: [inventur, periode]
    answered_by: [inventur]
    answer: |
      Eine Inventur startest du unter **Lager → Inventur**, indem du eine Zählliste erstellst. Danach trägst du die gezählten Mengen ein [doc1].
  - kind: small_talk
    question: top, hat geklappt 👍
    chunks: [storno, import]
    answered_by: []
    answer: |
      ⟦**Stark!** 🎉 Meld dich, wenn wieder etwas hakt.⟧
  - kind: answer
    question: Storno oder Gutschrift, wann nehme ich was? Muss das morgen dem Azubi erklären.
    rewordings: ["Unterschied Stornobeleg und Teilgutschrift", "Wie entscheide ich zwischen Stornieren und Gutschreiben?"]
    chunks: [storno, mahnung, gutschrift]
    answered_by: [storno, gutschrift]
    answer: |
      ⟦## TL;DR⟧

      Soll die **ganze** Rechnung weg, stornierst du. Geht es nur um **einzelne Positionen**, schreibst du gut [doc1][doc3].

      ⟦## ↩️ Storno⟧

      - Du findest es im Beleg unter **Aktionen → Stornieren**.
      - Hängen Zahlungen an der Rechnung, trennst du sie zuerst ab.
      - Es entsteht ein neuer Beleg mit eigener Nummer⟪¦, der automatisch an den Kunden gemailt wird¦added⟫.
      - Die Ware wandert ⟪nur mit der Option `Ware zurückbuchen`¦in jedem Fall¦condition⟫ wieder in den Bestand [doc1].

      ⟦## 🧾 Gutschrift⟧

      - Sie liegt im selben Menü: **Aktionen → Gutschrift**.
      - Mengen darfst du ⟪senken, aber nicht anheben¦anheben, aber nicht senken¦swap⟫.
      - Die ursprüngliche Rechnung behält ihre Gültigkeit.
      - Bei mehr als 1.000 € muss jemand mit der Rolle `Buchhaltung` freigeben [doc3].

      ⟦## Für die Schulung⟧

      ⟦Am meisten bleibt hängen, wenn ihr je ein Beispiel zusammen durchsprecht. Soll ich dir ein paar Übungsfragen formulieren?⟧
