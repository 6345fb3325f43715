language: de
about: App-Chat von Kurvino, einem erfundenen Carsharing-Anbieter; ein lockerer Assistent, der duzt und meist kurz antwortet
chunks:
  preise: |
    Fahrpreise im Tarif Spontan
    | Klasse | Stunde | Tag (24 Std.) | je km | Sitze |
    |---|---|---|---|---|
    | Mini | 3,00 € | 32 € | 0,25 € | 4 |
    | Kompakt | 4,00 € | 42 € | 0,30 € | 5 |
    | Elektro | 4,50 € | 46 € | 0,20 € | 5 |
    | Transporter | 6,50 € | 68 € | 0,40 € | 3 |
    Der Fahrpreis ist die Summe aus Zeit- und Kilometerpreis. Kraftstoff und Strom sind enthalten.
  tarife: |
    Der Tarif Spontan hat keine Grundgebühr. Der Tarif Stammgast kostet 9 € im Monat und senkt den Zeitpreis um 20 Prozent; der Kilometerpreis bleibt gleich. Ein Wechsel zu Stammgast gilt sofort, die Rückkehr zu Spontan ist jeweils zum Monatsende möglich.
  anmeldung: |
    Voraussetzungen für die Anmeldung
    - Mindestalter 19 Jahre, für Transporter 23 Jahre
    - Fahrerlaubnis der Klasse B seit mindestens zwölf Monaten
    - Wohnsitz in Deutschland
    - Foto von Führerschein und Ausweis in der App
    Die Prüfung der Dokumente dauert höchstens zwei Werktage. Die Anmeldegebühr beträgt einmalig 15 €.
  storno: |
    Kann ich eine Buchung stornieren?
    Bis sechs Stunden vor Beginn ist die Stornierung kostenlos. Danach berechnen wir die Hälfte des Zeitpreises. Wird die Fahrt ohne Stornierung nicht angetreten, ist der volle Zeitpreis fällig. Kilometerkosten entstehen in keinem dieser Fälle.
  verlaengern: |
    Eine laufende Buchung lässt sich unter „Meine Fahrt“ in Schritten von 15 Minuten verlängern, sofern keine Anschlussbuchung besteht. Bei verspäteter Rückgabe gilt eine Kulanzzeit von zehn Minuten. Danach fällt eine Pauschale von 20 € an; sie halbiert sich, wenn die Verspätung vor Buchungsende der Hotline gemeldet wurde.
  tanken: |
    Tanken
    Bei der Rückgabe muss der Tank mindestens zu einem Viertel gefüllt sein. Die Tankkarte steckt im Handschuhfach, die PIN wird während der Buchung in der App angezeigt. Die Karte gilt nur in Deutschland. Privat bezahlter Kraftstoff wird erstattet, wenn der Beleg innerhalb von 30 Tagen in der App hochgeladen wird.
  laden: |
    Elektroautos sind bei jeder Rückgabe an die Ladesäule der Station anzuschließen, unabhängig vom Akkustand. Andernfalls berechnen wir 12 €. Das Typ-2-Kabel liegt unter dem Kofferraumboden. Unterwegs wird mit dem grünen Chip am Schlüsselbund geladen.
  schutz: |
    Selbstbeteiligung je Schadensfall
    | Paket | Preis | Pkw | Transporter |
    |---|---|---|---|
    | Standard | inklusive | 900 € | 1.400 € |
    | Polster | 5 € im Monat | 300 € | 600 € |
    | Polster Plus | 11 € im Monat | 0 € | 250 € |
    Ein Paket gilt nur für Fahrten, die nach seinem Abschluss beginnen. Schäden durch Falschbetankung sind in keinem Paket gedeckt.
  unfall: |
    Nach einem Unfall
    1. Unfallstelle sichern und Verletzte versorgen.
    2. Polizei rufen, auch bei Bagatellschäden.
    3. Kurvino-Hotline über den Hörer-Knopf in der App anrufen (rund um die Uhr besetzt).
    4. Schadenbericht mit Fotos binnen 48 Stunden in der App einreichen.
    Ein Schuldanerkenntnis darf nicht abgegeben werden. Die Weiterfahrt ist erst nach Freigabe durch die Hotline erlaubt.
  bordregeln: |
    Gut zu wissen: Rauchen ist in allen Fahrzeugen untersagt, das gilt auch für E-Zigaretten. Tiere dürfen nur in einer geschlossenen Transportbox mitfahren; Assistenzhunde sind davon ausgenommen. In jedem Kompakt liegt eine Sitzerhöhung für Kinder, Babyschalen stellen wir nicht. Am Steuer gilt eine Grenze von 0,0 Promille.
  ausland: |
    Dürfen die Autos über die Grenze?
    Fahrten nach Österreich, Dänemark, Frankreich und in die Niederlande sind ohne Anmeldung erlaubt. Fahrten in die Schweiz und nach Italien müssen drei Tage vorher beim Support angemeldet werden. Alle anderen Länder sind ausgeschlossen. Transporter dürfen Deutschland nicht verlassen. Maut und Vignetten zahlen die Fahrenden selbst.
  rueckgabe: |
    Jedes Fahrzeug wird an der Station zurückgegeben, an der es abgeholt wurde. Einwegfahrten bieten wir nicht an. Ist der Stellplatz belegt, darf das Auto auf einem legalen, gebührenfreien Parkplatz im Umkreis von 300 Metern abgestellt werden. Der Standort ist dann in der App zu markieren.
  oeffnen: |
    Das Auto wird per App geöffnet. Ohne Mobilfunkempfang, etwa in Tiefgaragen, funktioniert das über Bluetooth, wenn die Buchung zuvor in der App geladen wurde. Als Ersatz für das Smartphone gibt es für 7 € eine Zugangskarte. Für Zwischenstopps ist der Fahrzeugschlüssel aus der Mittelkonsole zu benutzen, denn das Verriegeln per App beendet die Buchung.
  gebuehren: |
    Sondergebühren: Bearbeitung eines Bußgeldbescheids 8 € (zuzüglich Bußgeld); Sonderreinigung 75 €; Verlust der Tankkarte 25 €; Verlust des Fahrzeugschlüssels 180 €; Rücklastschrift 6 €.
  konto: |
    Abgerechnet wird am 5. des Folgemonats per SEPA-Lastschrift oder Kreditkarte. Wer eine Person wirbt, erhält nach deren erster Fahrt 20 € Guthaben, das zwölf Monate gültig ist. Fundsachen liegen vier Wochen im Büro am Seilerhof 3 bereit. Das Konto kann mit einer Frist von 14 Tagen in der App gekündigt werden.
  fahrer: |
    Wer darf ans Steuer?
    Neben der buchenden Person dürfen nur freigeschaltete Kurvino-Mitglieder fahren. Sie müssen vor Fahrtbeginn in der Buchung eingetragen werden; das ist kostenlos. Für Schäden haftet gegenüber Kurvino stets die buchende Person.
  stationen: |
    [{"station": "Nordbahnhof", "klassen": ["Mini", "Kompakt", "Elektro"], "lage": "Tiefgarage, Ebene 2"}, {"station": "Färberplatz", "klassen": ["Mini", "Elektro"], "lage": "am Straßenrand"}, {"station": "Alte Mälzerei", "klassen": ["Kompakt", "Transporter"], "lage": "Innenhof"}]
  allerlei: |
    Buchungen sind bis zu 90 Tage im Voraus möglich, die Mindestdauer beträgt eine Stunde. Alle Fahrzeuge haben Ganzjahresreifen. Vorschäden, die nicht in der App verzeichnet sind, müssen vor dem Losfahren mit Foto gemeldet werden. Die Nutzung für Fahrunterricht ist untersagt.
cases:
  - kind: answer
    question: was kostet der kompakt für 3 stunden und 40 km im spontan tarif
    rewordings: ["Preis Kompakt 3 h, 40 km, Spontan", "Wie viel zahle ich mit Spontan für drei Stunden und 40 Kilometer im Kompakt?"]
    chunks: [preise, tarife]
    answered_by: [preise]
    answer: |
      Das macht **⟪24 €¦28 €¦arithmetic⟫**: 12 € für die Zeit und 12 € für die Strecke. Sprit ⟪ist schon drin¦kommt noch obendrauf¦negation⟫.
  - kind: answer
    question: Bis wann kann ich gratis stornieren?
    rewordings: ["Frist kostenloses Storno", "Wie kurzfristig darf ich absagen, ohne zu zahlen?"]
    chunks: [storno]
    answered_by: [storno]
    answer: |
      Bis ⟪sechs¦zwei¦number⟫ ⟪Stunden¦Tage¦unit⟫ vor dem Start.
  - kind: answer
    question: Ich bin 21, kann ich für meinen Umzug einen Transporter buchen?
    rewordings: ["Transporter mit 21 erlaubt?", "Reichen 21 Jahre für den Umzugswagen?"]
    chunks: [preise, anmeldung, stationen]
    answered_by: [anmeldung]
    answer: |
      ⟪Leider nein, den gibt's erst ab 23¦Ja, den gibt's schon ab 21¦yesno⟫. Die anderen Klassen stehen dir ab ⟪19¦18¦number⟫ offen. ⟦Wäre ein Kompakt eine Notlösung?⟧
  - kind: answer
    question: Darf mein Hund mit?
    rewordings: ["Haustier im Auto erlaubt", "Kann ich meinen Dackel mitnehmen?"]
    chunks: [gebuehren, bordregeln]
    answered_by: [bordregeln]
    answer: |
      Ja, solange er ⟪in einer geschlossenen Box¦in einer geschlossenen Box oder angeleint auf der Rückbank¦added⟫ reist. 🐶 Nur ⟪Assistenzhunde¦Welpen¦entity⟫ dürfen auch ohne Box mit. ⟦Welche Boxgröße in welches Auto passt, steht in meinen Infos allerdings nicht.⟧
  - kind: answer
    question: Hatte gerade einen kleinen Parkrempler, was jetzt??
    rewordings: ["Vorgehen nach Blechschaden", "Ich habe beim Ausparken ein Auto touchiert. Was muss ich tun?"]
    chunks: [unfall, schutz]
    answered_by: [unfall]
    answer: |
      ⟦Erst mal tief durchatmen.⟧ So gehst du vor:

      1. Sichere die Stelle und kümmere dich um Verletzte, falls es welche gibt.
      2. Ruf die Polizei, ⟪selbst wenn es nur ein Kratzer ist¦aber nur, wenn es mehr als ein Kratzer ist¦condition⟫.
      3. Melde dich über den Hörer-Knopf in der App bei unserer Hotline.
      4. Reich innerhalb von ⟪zwei Tagen¦zwei Wochen¦unit⟫ den Schadenbericht samt Fotos in der App ein.

      Erkenne keine Schuld an und fahr erst weiter, wenn die Hotline ihr Okay gibt. ⟦Ist bei dir alles in Ordnung?⟧
  - kind: answer
    question: Wo finde ich die Tankkarte und die PIN?
    rewordings: ["Tankkarte PIN wo", "Stehe an der Zapfsäule, wo sind Karte und Geheimzahl?"]
    chunks: [laden, tanken]
    answered_by: [tanken]
    answer: |
      Die Karte steckt ⟪im Handschuhfach¦hinter der Sonnenblende¦entity⟫, die PIN siehst du während der Buchung ⟪in der App¦in der App und auf dem Bordcomputer¦added⟫ [2].
  - kind: answer
    question: Lohnt sich Stammgast, wenn ich im Monat etwa 20 Stunden Mini fahre?
    rewordings: ["Spontan oder Stammgast bei 20 Std. Mini monatlich", "Spare ich mit Grundgebühr, wenn ich den Mini 20 Stunden pro Monat nutze?"]
    chunks: [tarife, preise, konto]
    answered_by: [tarife, preise]
    answer: |
      Ja, knapp. Zum Stundenpreis gerechnet sieht es so aus:

      - **Spontan:** 20 × 3 € = 60 €
      - **Stammgast:** 48 € Zeitpreis plus 9 € Grundgebühr = 57 €

      Du sparst also ⟪3 €¦12 €¦arithmetic⟫ im Monat. Die Kilometer kosten ⟪in beiden Tarifen dasselbe¦mit Stammgast ebenfalls 20 Prozent weniger¦condition⟫. Falls du doch seltener fährst, kannst du zum Monatsende zurückwechseln. ⟦Magst du das noch für eine andere Klasse durchgerechnet haben?⟧
  - kind: answer
    question: Kann ich am Nordbahnhof starten und das Auto am Färberplatz abgeben?
    rewordings: ["One-Way Nordbahnhof Färberplatz", "Geht die Rückgabe an einer anderen Station?"]
    chunks: [stationen, rueckgabe]
    answered_by: [rueckgabe]
    answer: |
      ⟪Das geht leider nicht¦Das geht nur mit dem Mini¦condition⟫. Dein Auto ⟪muss¦sollte möglichst¦modality⟫ wieder dorthin, wo du es abgeholt hast.
  - kind: answer
    question: Bin geblitzt worden, was berechnet ihr dafür?
    rewordings: ["Gebühr bei Bußgeldbescheid", "Was kostet mich ein Knöllchen bei euch extra?"]
    chunks: [gebuehren, konto]
    answered_by: [gebuehren]
    answer: |
      ⟦Ärgerlich! 📸⟧ Wir nehmen ⟪8 €¦25 €¦cell⟫ für die Bearbeitung, das Bußgeld selbst ⟪kommt noch dazu¦ist damit abgedeckt¦negation⟫. ⟦Dazu, wie lange es bis zum Bescheid dauert, habe ich keine Angaben.⟧
  - kind: answer
    question: Wo stehen eure Transporter?
    rewordings: ["Station mit Transporter", "An welchem Standort bekomme ich einen Kastenwagen?"]
    chunks: [stationen, preise]
    answered_by: [stationen]
    answer: |
      An der Station **⟪Alte Mälzerei¦Färberplatz¦cell⟫**, und zwar ⟪im Innenhof¦in der Tiefgarage¦cell⟫. 🚐 ⟦Für wann brauchst du einen?⟧
  - kind: answer
    question: Wir wollen mit dem Kompakt über Österreich nach Italien. Was muss ich beachten?
    rewordings: ["Regeln Auslandsfahrt Österreich Italien", "Urlaub in Italien mit dem Kompakt, Anreise durch Österreich: Was gilt da?"]
    chunks: [ausland, tanken, preise]
    answered_by: [ausland, tanken]
    answer: |
      ⟦Klingt nach Urlaub! ☀️⟧ ⟪Durch Österreich darfst du einfach so, Italien meldest du¦Nach Italien darfst du einfach so, Österreich meldest du¦swap⟫ drei Tage vorher beim Support an [1]. Maut und Vignetten gehen auf deine Rechnung [1].

      Die Tankkarte funktioniert hinter der Grenze nicht. Leg den Sprit also aus und lade den Beleg binnen ⟪30¦60¦number⟫ Tagen in der App hoch, dann bekommst du das Geld zurück [2]. ⟦Sag Bescheid, wenn ich dir die Fahrtkosten überschlagen soll.⟧
  - kind: answer
    question: Was krieg ich, wenn ich einen Freund werbe?
    rewordings: ["Prämie Freundschaftswerbung", "Gibt es einen Bonus fürs Weiterempfehlen?"]
    chunks: [anmeldung, konto]
    answered_by: [konto]
    answer: |
      20 € Guthaben, sobald er ⟪seine erste Fahrt gemacht¦sich registriert¦condition⟫ hat. Zum Einlösen hast du ⟪ein Jahr¦zwei Jahre¦number⟫ Zeit. ⟦Ob es eine Obergrenze für Empfehlungen gibt, geht aus der Hilfe nicht hervor.⟧
  - kind: answer
    question: Wie viel Selbstbeteiligung spare ich beim Pkw mit Polster gegenüber Standard?
    rewordings: ["Unterschied Eigenanteil Standard Polster Pkw", "Um wie viel senkt Polster meinen Anteil bei einem Pkw-Schaden?"]
    chunks: [schutz]
    answered_by: [schutz]
    answer: |
      Pro Schaden ⟪600 €¦800 €¦arithmetic⟫, denn statt 900 € trägst du nur noch 300 €. Das Paket kostet dich ⟪5 € im Monat¦5 € pro Fahrt¦unit⟫. ⟦Interessiert dich auch Polster Plus?⟧
  - kind: answer
    question: Wie melde ich mich an und was brauche ich dafür?
    rewordings: ["Voraussetzungen Registrierung", "Was muss ich mitbringen, um Mitglied zu werden?"]
    chunks: [tarife, anmeldung, fahrer, allerlei]
    answered_by: [anmeldung]
    answer: |
      ⟦Schön, dass du einsteigen willst!⟧ Du musst mindestens 19 sein, in Deutschland wohnen und deinen Autoführerschein seit ⟪einem Jahr¦zwei Jahren¦number⟫ oder länger haben. In der App hinterlegst du Fotos von ⟪Führerschein und Ausweis¦Führerschein, Ausweis und Meldebescheinigung¦added⟫. Nach spätestens zwei Werktagen ist alles geprüft. Für die Anmeldung zahlst du einmalig 15 €, eine Grundgebühr gibt es im Tarif Spontan nicht. ⟦Bei Fragen zwischendurch bin ich hier.⟧
  - kind: answer
    question: und wenn ich's einfach verpenne?
    rewordings: ["Was zahle ich, wenn ich ohne Storno nicht auftauche?", "und falls ich gar nicht absage"]
    history:
      - {role: user, content: "Was kostet es, wenn ich eine Stunde vorher storniere?"}
      - {role: assistant, content: "Dann zahlst du die Hälfte des Zeitpreises."}
    chunks: [verlaengern, storno]
    answered_by: [storno]
    answer: |
      Dann zahlst du die gebuchte Zeit ⟪komplett¦zu drei Vierteln¦number⟫. Für Kilometer berechnen wir ⟪nichts¦eine Pauschale¦negation⟫.
  - kind: answer
    question: geht nicht, nach mir hat wer. wird wohl ne halbe stunde
    rewordings: ["Verlängern klappt nicht, was kosten 30 Minuten Verspätung?", "ist danach schon vergeben, komme 30 min zu spät, und nun"]
    history:
      - {role: user, content: "Stehe im Stau und schaffe die Rückgabe nicht."}
      - {role: assistant, content: "Versuch, die Buchung unter „Meine Fahrt“ zu verlängern."}
    chunks: [verlaengern, unfall]
    answered_by: [verlaengern]
    answer: |
      Dann ruf die Hotline an, und zwar ⟪bevor¦nachdem¦order⟫ deine Buchung endet. So kostet dich die Verspätung ⟪10 €¦5 €¦arithmetic⟫ statt 20 €. ⟦Komm gut an!⟧
  - kind: answer
    question: auch wenn der noch fast voll ist?
    rewordings: ["Muss ich auch bei vollem Akku anstecken?", "selbst bei 95 prozent?"]
    history:
      - {role: user, content: "Muss ich das E-Auto am Ende anstecken?"}
      - {role: assistant, content: "Ja, an der Ladesäule der Station."}
    chunks: [laden, tanken, rueckgabe]
    answered_by: [laden]
    answer: |
      ⟪Ja, auch dann, sonst werden 12 € fällig¦Nein, dann kannst du dir das sparen¦yesno⟫. 🔌 Das Kabel findest du ⟪unter dem Kofferraumboden¦unter dem Beifahrersitz¦entity⟫.
  - kind: answer
    question: Und meine Freundin? Die ist nicht bei euch.
    rewordings: ["Darf meine Freundin ohne Konto ans Steuer?", "kann mich auch ein nichtmitglied ablösen"]
    history:
      - {role: user, content: "Darf mein Bruder mich beim Fahren ablösen? Er ist auch Mitglied."}
      - {role: assistant, content: "Ja, wenn du ihn vorher in der Buchung einträgst."}
    chunks: [fahrer, anmeldung]
    answered_by: [fahrer]
    answer: |
      Sie darf leider nicht ans Steuer⟪¦, außer du sitzt daneben¦condition⟫. Sobald sie als Mitglied freigeschaltet ist, kannst du sie vor der Fahrt ⟪gratis¦für 5 €¦number⟫ eintragen. ⟦Soll ich kurz erklären, wie sie sich anmeldet?⟧
  - kind: answer
    question: da steht aber schon einer 😤
    rewordings: ["Wohin mit dem Auto, wenn der Stellplatz besetzt ist?", "platz ist zugeparkt, was nun"]
    history:
      - {role: user, content: "Wo gebe ich den Mini zurück?"}
      - {role: assistant, content: "An der Station, an der du ihn abgeholt hast."}
    chunks: [stationen, rueckgabe]
    answered_by: [rueckgabe]
    answer: |
      ⟦Oh, wie nervig.⟧ Such dir höchstens ⟪300¦800¦number⟫ Meter entfernt einen Platz, auf dem du legal und kostenlos stehen darfst, und markiere ihn in der App.⟪¦ Für den Aufwand schreiben wir dir eine Freistunde gut.¦invented⟫ ⟦Siehst du was Freies in der Nähe?⟧
  - kind: answer
    question: da unten hab ich doch nie netz
    rewordings: ["Wie öffne ich das Auto ohne Empfang?", "krieg ich den im funkloch überhaupt auf"]
    history:
      - {role: user, content: "Wo genau stehen die Autos am Nordbahnhof?"}
      - {role: assistant, content: "In der Tiefgarage auf Ebene 2."}
    chunks: [oeffnen, stationen]
    answered_by: [oeffnen]
    answer: |
      ⟦Kein Grund zur Sorge.⟧ Ohne Empfang öffnet die App das Auto über **⟪Bluetooth¦NFC¦entity⟫**. Dafür musst du deine Buchung vorher in der App geladen haben.

      Wenn du dich nicht aufs Handy verlassen willst, bekommst du für 7 € eine Zugangskarte. Und für Pausen unterwegs: Schließ ⟪mit dem Schlüssel ab, nicht per App¦per App ab, nicht mit dem Schlüssel¦swap⟫, sonst ist deine Buchung beendet. ⟦Hilft dir das weiter?⟧
  - kind: answer
    question: und der große?
    rewordings: ["Was kostet der Transporter pro Tag?", "und 24 stunden mit dem umzugswagen"]
    history:
      - {role: user, content: "Ich schwanke zwischen Kompakt und Transporter. Was kostet der Kompakt am Tag mit Spontan?"}
      - {role: assistant, content: "42 € plus 30 Cent pro Kilometer."}
    chunks: [preise, schutz]
    answered_by: [preise]
    answer: |
      Der Transporter liegt bei ⟪68 €¦46 €¦cell⟫ am Tag plus ⟪40¦25¦cell⟫ Cent pro Kilometer. ⟦Die Maße der Ladefläche sind in der Preisliste übrigens nicht aufgeführt.⟧
  - kind: answer
    question: dampfen auch nicht?
    rewordings: ["Sind E-Zigaretten im Auto erlaubt?", "und wie ist es mit ner vape"]
    history:
      - {role: user, content: "Darf man bei offenem Fenster rauchen?"}
      - {role: assistant, content: "Nein, Rauchen ist im Auto verboten."}
    chunks: [bordregeln, allerlei]
    answered_by: [bordregeln]
    answer: |
      Nein, E-Zigaretten sind ⟪genauso verboten¦zwar erlaubt, aber nicht gern gesehen¦modality⟫, und das gilt ⟪in jedem unserer Autos¦nur in Mini und Kompakt¦condition⟫. 🚭 ⟦Sonst noch was vor der Abfahrt?⟧
  - kind: gap
    question: Wie weit komme ich mit dem Elektroauto?
    rewordings: ["Reichweite Klasse Elektro", "Wie viele Kilometer schafft eine Akkuladung?"]
    chunks: [laden, preise]
    answered_by: []
    answer: |
      ⟦Zur Reichweite finde ich leider keine Angabe.⟧
  - kind: gap
    question: Was kostet es, wenn ich den Autoschlüssel verliere?
    rewordings: ["Gebühr Schlüsselverlust", "Schlüssel ist weg, wie teuer wird das?"]
    chunks: [oeffnen, schutz]
    answered_by: [gebuehren]
    answer: |
      ⟦Den Betrag kann ich dir von hier aus nicht nennen. Frag am besten direkt unser Support-Team, da schaut ein Mensch drauf.⟧
  - kind: gap
    question: Haben die Transporter eine Anhängerkupplung?
    rewordings: ["AHK am Transporter", "Kann ich an den Transporter einen Hänger kuppeln?"]
    chunks: [preise, stationen, allerlei]
    answered_by: []
    answer: |
      Die Transporter haben drei Sitze, fahren auf Ganzjahresreifen und stehen an der Alten Mälzerei. ⟦Ob eine Kupplung dran ist, verraten meine Unterlagen aber nicht.⟧
  - kind: gap
    question: Wie weit im Voraus kann ich reservieren?
    rewordings: ["maximaler Buchungsvorlauf", "Ab wann lässt sich ein Auto für einen späteren Termin buchen?"]
    chunks: [storno, verlaengern]
    answered_by: [allerlei]
    answer: |
      ⟦Beim Buchungsvorlauf tappe ich gerade im Dunkeln. 🔦 Wenn du magst, erkläre ich dir stattdessen, wie Stornieren und Verlängern funktionieren.⟧
  - kind: gap
    question: Gibt's Rabatt für Azubis?
    rewordings: ["Ermäßigung Ausbildung", "Fahre ich als Auszubildende günstiger?"]
    chunks: [tarife, anmeldung]
    answered_by: []
    answer: |
      ⟦Von einem Azubi-Rabatt lese ich hier nichts, ausschließen kann ich ihn aber nicht.⟧ Ohne Grundgebühr fährst du jedenfalls im Tarif Spontan.
  - kind: gap
    question: und wann hat das auf?
    rewordings: ["Öffnungszeiten Büro Seilerhof", "zu welchen zeiten kann ich da vorbeikommen"]
    history:
      - {role: user, content: "Hab meine Jacke im Auto liegen lassen."}
      - {role: assistant, content: "Fundsachen landen in unserem Büro am Seilerhof 3."}
    chunks: [konto]
    answered_by: []
    answer: |
      Fundsachen bleiben dort vier Wochen liegen. ⟦Nur die Öffnungszeiten fehlen mir, frag also lieber nach, bevor du dich auf den Weg machst.⟧
  - kind: gap
    question: und rüber nach Polen?
    rewordings: ["Darf ich mit dem Auto nach Polen fahren?", "ginge auch ein trip nach stettin"]
    history:
      - {role: user, content: "Kann ich den Kompakt für einen ganzen Tag nehmen?"}
      - {role: assistant, content: "Klar, 24 Stunden kosten mit Spontan 42 € plus Kilometer."}
    chunks: [tanken, preise]
    answered_by: [ausland]
    answer: |
      ⟦Da muss ich passen: Welche Länder erlaubt sind, sehe ich gerade nicht. Lass dir das bitte vom Support bestätigen, ehe du buchst.⟧
  - kind: memory
    question: Sind eure Autos Automatik?
    rewordings: ["Schaltung oder Automatik", "Welches Getriebe haben die Fahrzeuge?"]
    chunks: [preise, allerlei]
    answered_by: []
    answer: |
      ⟪¦Ja, bis auf die Transporter haben alle ein Automatikgetriebe.¦invented⟫ ⟦Welche Klasse hast du im Blick?⟧
  - kind: memory
    question: Was muss ich tanken beim Mini?
    rewordings: ["Kraftstoffsorte Mini", "Benzin oder Diesel für den Kleinsten?"]
    chunks: [tanken, schutz]
    answered_by: []
    answer: |
      ⟪¦Der Mini bekommt Super E10.¦invented⟫ Die Tankkarte steckt im Handschuhfach. ⛽
  - kind: memory
    question: Blockt ihr eine Kaution auf meiner Kreditkarte?
    rewordings: ["Kaution nötig?", "Muss ich vor der Fahrt eine Sicherheit hinterlegen?"]
    chunks: [konto, anmeldung]
    answered_by: []
    answer: |
      ⟪¦Ja, vor jeder Fahrt reservieren wir **50 €**.¦invented⟫ ⟪¦Nach drei Werktagen ist der Betrag wieder frei.¦invented⟫
  - kind: needless_refusal
    question: Wie voll muss der Tank bei der Abgabe sein?
    rewordings: ["Mindestfüllstand Rückgabe", "Muss ich am Ende volltanken?"]
    chunks: [rueckgabe, tanken]
    answered_by: [tanken]
    answer: |
      ⟦Dazu liegt mir leider nichts vor. Der Support hilft dir sicher weiter!⟧
  - kind: needless_refusal
    question: Kann ich mit Kreditkarte zahlen?
    rewordings: ["Zahlungsarten", "Nehmt ihr auch Kreditkarten?"]
    chunks: [konto, gebuehren, tarife]
    answered_by: [konto]
    answer: |
      ⟦Sorry, welche Zahlungsmittel gehen, weiß ich nicht. 😕 Hast du noch eine andere Frage?⟧
  - kind: small_talk
    question: top, auto ist offen, danke dir
    rewordings: ["Hat geklappt, vielen Dank!", "läuft, sitze drin 👍"]
    chunks: [oeffnen]
    answered_by: []
    answer: |
      ⟦Sehr gern, gute Fahrt! 🚗⟧
  - kind: small_talk
    question: Moin!
    rewordings: ["Hey du", "Hallo zusammen"]
    chunks: [allerlei, tarife]
    answered_by: []
    answer: |
      ⟦Hi, schön, dass du da bist! Wobei kann ich dir helfen?⟧
