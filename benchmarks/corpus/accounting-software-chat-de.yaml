language: de
about: In-app support of Saldofix Kontor, an invented accounting software; a terse, dry, precise assistant that says "Sie" and often drops the verb
chunks:
  tarife: |
    Tarife (Nettopreise bei monatlicher Zahlung)
    | Tarif | Preis pro Monat | Nutzer inklusive | Bankkonten | Belegscans pro Monat | Abschluss |
    |---|---|---|---|---|---|
    | Solo | 11 € | 1 | 1 | 30 | EÜR |
    | Büro | 24 € | 3 | 5 | 200 | EÜR |
    | Firma | 49 € | 8 | unbegrenzt | 1.000 | EÜR und Bilanz |
    Weitere Nutzer kosten in Büro und Firma je 6 € monatlich. In Solo sind keine weiteren Nutzer buchbar.
  abo: |
    Bei jährlicher Zahlung werden nur zehn Monatspreise berechnet. Monatsabos sind jederzeit zum Ende des Abrechnungsmonats kündbar, Jahresabos mit einer Frist von 30 Tagen zum Laufzeitende. Ein Wechsel in einen höheren Tarif gilt sofort, in einen niedrigeren erst zur nächsten Abrechnungsperiode.
  test: |
    Kann ich Saldofix Kontor ausprobieren?
    Ja, 21 Tage lang mit dem Funktionsumfang von Firma. Zahlungsdaten werden nicht abgefragt, der Test endet automatisch. Übermittlungen an das Finanzamt sind im Test gesperrt.
  storno: |
    Rechnungen korrigieren
    Entwürfe lassen sich frei bearbeiten und löschen. Mit dem Versand wird eine Rechnung festgeschrieben und kann weder geändert noch gelöscht werden. Zur Korrektur die Rechnung öffnen und „Mehr > Stornieren“ wählen. Das Programm erzeugt einen Stornobeleg mit eigener Nummer und legt eine Kopie der Rechnung als Entwurf an. Der Stornobeleg wird nicht automatisch versendet. Bereits zugeordnete Zahlungen müssen vor dem Stornieren gelöst werden.
  bank: |
    Umsätze verbundener Bankkonten werden alle vier Stunden abgerufen. Beim ersten Verbinden werden die letzten 90 Tage geladen; ältere Umsätze lassen sich als CSV- oder CAMT-Datei importieren. Die Bankfreigabe läuft nach 180 Tagen ab und ist dann zu erneuern. Eine Zahlung wird automatisch zugeordnet, wenn sowohl Betrag als auch Rechnungsnummer übereinstimmen.
  belege: |
    Belegupload
    - Formate: PDF, JPG, PNG
    - höchstens 15 MB je Datei
    - Wege: Browser, App oder E-Mail an die persönliche Belegadresse
    - Handschrift wird nicht erkannt
    Ist das Scankontingent verbraucht, kostet jeder weitere Scan 0,10 € netto. Die manuelle Erfassung bleibt kostenlos.
  mahnung: |
    Mahnlauf (Tarife Büro und Firma), Voreinstellungen:
    | Stufe | Tage nach Fälligkeit | Gebühr |
    |---|---|---|
    | Zahlungserinnerung | 5 | keine |
    | 1. Mahnung | 15 | 3 € |
    | 2. Mahnung | 30 | 7 € |
    Fristen und Gebühren sind anpassbar. Einzelne Kunden lassen sich im Kontakt über den Schalter „Mahnsperre“ ausnehmen.
  ustva: |
    Umsatzsteuer-Voranmeldung
    Die Voranmeldung kann in allen Tarifen unter „Steuern > Voranmeldung“ übermittelt werden. Zuvor muss die Steuernummer im Firmenprofil hinterlegt sein; ein eigenes Zertifikat ist nicht nötig. Die Übermittlung schreibt alle Buchungen des Zeitraums fest. Das Protokoll wird anschließend im Archiv abgelegt. Für eine Korrektur wird der Zeitraum erneut geöffnet und mit dem Haken „Berichtigte Anmeldung“ gesendet.
  kanzlei: |
    Der Zugang für die Steuerkanzlei ist in allen Tarifen kostenlos und zählt nicht als Nutzer. Die Einladung erfolgt unter „Einstellungen > Kanzlei“ und ist sieben Tage gültig. Die Kanzlei darf Buchungen einsehen, ändern und exportieren, jedoch keine Rechnungen schreiben und keine Überweisungen auslösen.
  rollen: |
    Rollen
    Inhaber: alle Rechte, als einzige Rolle auch Aboverwaltung und Einladen von Nutzern.
    Buchhaltung: Belege, Bank, Steuern und Auswertungen.
    Vertrieb: Angebote, Rechnungen und Kontakte; kein Einblick in Bankumsätze und Auswertungen.
    Eigene Rollen können nicht angelegt werden.
  erechnung: |
    E-Rechnungen können in allen Tarifen empfangen und als XRechnung oder ZUGFeRD erstellt werden. Das Format wird je Kunde im Kontakt festgelegt. Bei Behörden ist zusätzlich das Feld „Leitweg-ID“ auszufüllen, sonst wird der Versand blockiert.
  serien: |
    Gibt es wiederkehrende Rechnungen?
    Ab dem Tarif Büro. Als Intervall stehen monatlich, vierteljährlich und jährlich zur Wahl. Die Rechnung wird am Stichtag um 6 Uhr erzeugt. Preisänderungen im Artikelstamm wirken sich nicht auf bestehende Serien aus; der Preis ist in der Serie selbst anzupassen.
  daten: |
    Nach Vertragsende bleibt das Konto zwölf Monate lang kostenlos lesbar, danach werden alle Daten gelöscht. Bis dahin ist ein Gesamtexport als ZIP-Datei mit Belegen und Buchungsjournal möglich. Die Löschung wird 30 Tage vorher per E-Mail angekündigt. Die Server stehen in Leipzig und Nürnberg.
  login: |
    Nach fünf falschen Passworteingaben wird der Zugang für 20 Minuten gesperrt. Der Support kann die Sperre nicht vorzeitig aufheben. Die Zwei-Faktor-Anmeldung funktioniert per Authenticator-App, nicht per SMS. Bei Verlust des Geräts dient einer der acht Notfallcodes zur Anmeldung; jeder gilt einmal.
  diverses: |
    Kurz notiert: Der Kontenrahmen (SKR03 oder SKR04) lässt sich nur bis zur ersten Buchung wechseln. Rechnungsvorlagen gibt es auf Deutsch, Englisch und Französisch. Gelöschte Entwürfe liegen 14 Tage im Papierkorb. Eine Lohnabrechnung ist nicht enthalten.
  support: |
    Support per E-Mail erhalten alle Kunden, die Antwort erfolgt innerhalb von zwei Werktagen. Telefonsupport gibt es nur im Tarif Firma, montags bis freitags von 9 bis 16 Uhr. Steuerberatung leistet der Support nicht.
  fehler: |
    Fehlercodes
    B-204: Bankfreigabe abgelaufen. Unter „Bank > Verbindungen“ erneuern; vorhandene Umsätze bleiben erhalten.
    R-117: Rechnungsnummer bereits vergeben. Nummernkreis prüfen.
    S-330: Steuernummer passt nicht zum gewählten Bundesland. Firmenprofil korrigieren.
cases:
  - kind: answer
    question: Was kostet Büro mit fünf Nutzern?
    rewordings: ["Monatspreis Tarif Büro für 5 Personen", "Wir sind zu fünft, was zahlen wir in Büro?"]
    chunks: [tarife, abo]
    answered_by: [tarife]
    answer: |
      **⟪36 €¦42 €¦arithmetic⟫ ⟪netto¦brutto¦unit⟫ im Monat.** 24 € Grundpreis plus zwei Zusatznutzer zu je 6 €.
  - kind: answer
    question: und wenn ich alles auf einmal zahle?
    rewordings: ["Jahrespreis Tarif Firma", "was kostet firma bei jährlicher zahlung"]
    history: [{role: user, content: "Was kostet Firma?"}, {role: assistant, content: "49 € netto pro Monat."}]
    chunks: [abo, tarife]
    answered_by: [abo, tarife]
    answer: |
      ⟪490 €¦539 €¦arithmetic⟫ netto fürs Jahr, also 98 € weniger. Kündigungsfrist dann: ⟪30 Tage¦drei Monate¦number⟫ zum Laufzeitende. ⟦Vergleich mit Büro gewünscht?⟧
  - kind: answer
    question: Kann ich mit Büro eine Bilanz erstellen?
    rewordings: ["Bilanzierung im Tarif Büro", "Reicht Büro, wenn ich bilanzieren muss?"]
    chunks: [ustva, tarife]
    answered_by: [tarife]
    answer: |
      ⟪Nein, dort nur die EÜR¦Ja, neben der EÜR¦yesno⟫. Firma enthält die Bilanz und kostet monatlich ⟪49 €¦24 €¦cell⟫ netto.
  - kind: answer
    question: muss ich dran denken das wieder abzubestellen
    rewordings: ["Muss ich die Testphase kündigen?", "wird der test automatisch kostenpflichtig"]
    history: [{role: user, content: "Gibt es eine Testversion?"}, {role: assistant, content: "Ja, mit dem Funktionsumfang von Firma."}]
    chunks: [abo, test]
    answered_by: [test]
    answer: |
      Nein. Nach ⟪drei Wochen¦drei Monaten¦unit⟫ ist von selbst Schluss. Zahlungsdaten ⟪fragen wir gar nicht erst ab¦fragen wir nur zur Verifizierung ab¦negation⟫.
  - kind: answer
    question: Ich habe eine Rechnung mit falschem Betrag verschickt. Wie korrigiere ich das?
    rewordings: ["versendete Rechnung berichtigen", "Rechnung ist raus und der Betrag stimmt nicht, was tun?"]
    chunks: [storno, diverses, fehler]
    answered_by: [storno]
    answer: |
      Per Storno. Ändern lässt sich eine versendete Rechnung nicht mehr.

      1. Zugeordnete Zahlungen ⟪vor¦nach¦order⟫ dem Stornieren lösen.
      2. Rechnung öffnen, **Mehr > Stornieren**.
      3. In der Kopie, die als Entwurf angelegt wird, den Betrag berichtigen.

      Der Stornobeleg erhält eine eigene Nummer und geht ⟪nicht automatisch¦automatisch¦negation⟫ an den Kunden. ⟦Ist auf die Rechnung schon gezahlt worden?⟧
  - kind: answer
    question: ich brauch aber das ganze letzte jahr
    rewordings: ["Wie bekomme ich Bankumsätze hinein, die älter als 90 Tage sind?", "ältere kontobewegungen nachladen"]
    history: [{role: user, content: "Wie weit zurück lädt die Bankanbindung?"}, {role: assistant, content: "90 Tage beim ersten Verbinden."}]
    chunks: [bank, belege]
    answered_by: [bank]
    answer: |
      Den älteren Teil als Datei importieren: CSV oder ⟪CAMT¦PDF¦entity⟫.⟪¦ Dubletten werden dabei aussortiert.¦invented⟫ ⟦Zum Spaltenaufbau der CSV schweigt die Dokumentation.⟧
  - kind: answer
    question: Warum wurde die Zahlung nicht automatisch zugeordnet? Der Betrag stimmt doch.
    rewordings: ["automatische Zuordnung klappt nicht trotz richtigem Betrag", "Wann ordnet das Programm Zahlungen von selbst zu?"]
    chunks: [fehler, bank]
    answered_by: [bank]
    answer: |
      Der Betrag allein ⟪genügt nicht¦genügt nur bis 100 €¦condition⟫. Auch die ⟪Rechnungsnummer¦Kundennummer¦entity⟫ muss passen [2]. ⟦Was steht im Verwendungszweck?⟧
  - kind: answer
    question: Ich habe diesen Monat 75 Belege gescannt. Was kostet das extra?
    rewordings: ["Mehrkosten bei 75 Scans in meinem Tarif", "Wie viel zahle ich für 75 Belegscans im Monat drauf?"]
    background: ['{"tarif": "Solo", "zahlweise": "monatlich"}']
    chunks: [belege, tarife]
    answered_by: [belege, tarife]
    answer: |
      **⟪4,50 €¦7,50 €¦arithmetic⟫ netto.** Solo enthält 30 Scans, die übrigen 45 kosten je 10 Cent. Abtippen ⟪bleibt gratis¦kostet die Hälfte¦number⟫.
  - kind: answer
    question: Wie groß darf eine Belegdatei sein?
    rewordings: ["maximale Dateigröße Upload", "Bis wie viel MB nimmt der Belegupload?"]
    chunks: [belege]
    answered_by: [belege]
    answer: |
      Bis ⟪15 MB¦25 MB¦number⟫, als PDF, JPG⟪ oder PNG¦, PNG oder HEIC¦added⟫. ⟦Ein Seitenlimit ist hier nicht dokumentiert.⟧
  - kind: answer
    question: Wie funktioniert das Mahnwesen?
    rewordings: ["Mahnstufen und Gebühren", "Wann werden säumige Kunden gemahnt?"]
    chunks: [serien, mahnung, bank]
    answered_by: [mahnung]
    answer: |
      Drei Stufen, verfügbar in Büro und Firma. Voreingestellt, jeweils ab ⟪Fälligkeit¦Rechnungsdatum¦condition⟫ gerechnet:

      - nach 5 Tagen: Zahlungserinnerung, gebührenfrei
      - nach 15 Tagen: erste Mahnung, 3 €
      - nach 30 Tagen: zweite Mahnung, ⟪7 €¦10 €¦cell⟫

      Fristen wie Gebühren können Sie ändern [2]. ⟦Bei Bedarf gehe ich ins Detail.⟧
  - kind: answer
    question: meinen besten kunden will ich damit aber nicht nerven
    rewordings: ["Wie nehme ich einen Kunden vom Mahnlauf aus?", "keine mahnungen für einen bestimmten kunden"]
    history: [{role: user, content: "Wann geht die erste Zahlungserinnerung raus?"}, {role: assistant, content: "Voreingestellt fünf Tage nach Fälligkeit."}]
    chunks: [mahnung, erechnung]
    answered_by: [mahnung]
    answer: |
      ⟦Nachvollziehbar.⟧ ⟪In seinem Kontakt¦Im Firmenprofil¦entity⟫ die **Mahnsperre** einschalten.⟪¦ Sie gilt jeweils für 90 Tage.¦invented⟫
  - kind: answer
    question: Wie schicke ich die Umsatzsteuer-Voranmeldung ans Finanzamt?
    rewordings: ["UStVA übermitteln Anleitung", "Was muss ich tun, um die Voranmeldung abzugeben?"]
    chunks: [ustva, test, fehler, kanzlei]
    answered_by: [ustva]
    answer: |
      Zuerst die Steuernummer im Firmenprofil eintragen, dann unter **Steuern > Voranmeldung** senden. Ein eigenes Zertifikat ⟪brauchen Sie nicht¦ist dafür Pflicht¦negation⟫. Das Protokoll landet danach im Archiv⟪¦ und in Ihrem E-Mail-Postfach¦added⟫.

      ⟦Zwei Dinge zur Beachtung:⟧ Mit dem Senden sind alle Buchungen des Zeitraums festgeschrieben. Und während der Testphase ist die Übermittlung gesperrt. ⟦Falls ein Fehlercode erscheint: bitte hier einfügen.⟧
  - kind: answer
    question: Kostet der Zugang für meine Steuerberaterin etwas?
    rewordings: ["Preis Kanzleizugang", "Muss ich für den Steuerberater einen Nutzer dazubuchen?"]
    chunks: [tarife, kanzlei]
    answered_by: [kanzlei]
    answer: |
      Nein, ⟪in keinem Tarif¦sofern Sie mindestens Büro haben¦condition⟫. Einladen unter **Einstellungen > Kanzlei**, die Einladung gilt ⟪eine Woche¦einen Monat¦unit⟫. ⟦Ob mehrere Kanzleien parallel möglich sind, ist nicht angegeben.⟧
  - kind: answer
    question: sieht der dann was auf dem konto los ist?
    rewordings: ["Hat die Rolle Vertrieb Einblick in Bankumsätze?", "kann ein vertriebsnutzer meine kontobewegungen sehen"]
    history: [{role: user, content: "Welche Rolle gebe ich einem Mitarbeiter, der nur Angebote schreibt?"}, {role: assistant, content: "Vertrieb."}]
    chunks: [rollen, kanzlei]
    answered_by: [rollen]
    answer: |
      Nein. Bankumsätze ⟪und Auswertungen bleiben ihm verborgen¦bleiben ihm verborgen, Auswertungen nicht¦negation⟫. Er sieht Angebote, Rechnungen und ⟪Kontakte¦Steuern¦entity⟫.
  - kind: answer
    question: Meine XRechnung an die Stadtverwaltung lässt sich nicht senden
    rewordings: ["Versand E-Rechnung an Behörde blockiert", "Warum geht die Rechnung ans Amt nicht raus?"]
    chunks: [erechnung, storno, fehler]
    answered_by: [erechnung]
    answer: |
      Bei Behörden muss das Feld **⟪Leitweg-ID¦Steuer-ID¦entity⟫** ausgefüllt sein⟪¦ und eine Bestellnummer vorliegen¦added⟫, andernfalls blockiert der Versand. ⟦Steht dort etwas?⟧
  - kind: answer
    question: hab den artikel teurer gemacht, zieht das da mit?
    rewordings: ["Übernehmen Serienrechnungen neue Artikelpreise?", "preiserhöhung in laufender serie automatisch?"]
    history: [{role: user, content: "Kann ich Rechnungen monatlich automatisch erzeugen?"}, {role: assistant, content: "Ja, als Serie, ab Tarif Büro."}]
    chunks: [serien]
    answered_by: [serien]
    answer: |
      ⟪Nein, laufende Serien behalten den alten Preis¦Ja, laufende Serien übernehmen den neuen Preis¦yesno⟫. Anpassen können Sie ihn direkt in der Serie⟪¦ oder per Sammeländerung¦added⟫.
  - kind: answer
    question: Was passiert nach der Kündigung mit meinen Daten?
    rewordings: ["Datenzugriff nach Vertragsende", "Komme ich noch an meine Belege, wenn das Abo vorbei ist?"]
    chunks: [abo, daten]
    answered_by: [daten]
    answer: |
      Ab Vertragsende haben Sie noch ⟪ein Jahr¦zehn Jahre¦number⟫ Lesezugriff, ohne Kosten. In dieser Zeit können Sie Belege und Buchungsjournal gesammelt als ZIP herunterladen. Danach wird alles gelöscht. Eine Vorwarnung kommt 30 Tage vorher ⟪per E-Mail¦per Brief¦entity⟫. ⟦Mein Rat: nicht bis zum letzten Tag warten.⟧
  - kind: answer
    question: könnt ihr das nicht schneller aufmachen, es eilt
    rewordings: ["Kann der Support die Loginsperre aufheben?", "zugang sofort entsperren lassen"]
    history: [{role: user, content: "Hab mich fünfmal beim Passwort vertippt, jetzt geht nichts mehr."}, {role: assistant, content: "Der Zugang ist vorübergehend gesperrt."}]
    chunks: [support, login]
    answered_by: [login]
    answer: |
      Nein, ⟪auch der Support kann das nicht¦das kann nur der Telefonsupport¦negation⟫. Die Sperre dauert ⟪20¦60¦number⟫ Minuten. ⟦Zeit für einen Kaffee. ☕⟧
  - kind: answer
    question: Kann ich von SKR03 auf SKR04 umstellen?
    rewordings: ["Kontenrahmen wechseln", "Lässt sich SKR04 nachträglich einstellen?"]
    chunks: [diverses, ustva]
    answered_by: [diverses]
    answer: |
      Nur ⟪solange noch nichts gebucht ist¦zum Jahreswechsel¦condition⟫.⟪¦ Die Umstellung kostet einmalig 29 €.¦invented⟫ ⟦Gibt es bei Ihnen schon Buchungen?⟧
  - kind: answer
    question: Fehler B-204
    rewordings: ["Was bedeutet B-204?", "Meldung B-204 beheben"]
    chunks: [bank, fehler]
    answered_by: [fehler]
    answer: |
      Ihre Bankfreigabe ist abgelaufen, das passiert nach ⟪180¦90¦number⟫ Tagen [1]. Erneuern unter **Bank > Verbindungen**, bisherige Umsätze ⟪bleiben erhalten¦werden dabei gelöscht¦negation⟫ [2]. ⟦Bleibt die Meldung, schreiben Sie mir.⟧
  - kind: answer
    question: geht das auch mündlich? hab büro
    rewordings: ["Gibt es im Tarif Büro Telefonsupport?", "kann ich mit büro bei euch anrufen"]
    history: [{role: user, content: "Wie erreiche ich den Support?"}, {role: assistant, content: "Per E-Mail."}]
    chunks: [support, tarife]
    answered_by: [support]
    answer: |
      In Ihrem Tarif nicht, Telefonsupport ist ⟪Firma¦Jahresabos¦entity⟫ vorbehalten. Auf E-Mails antworten wir binnen zwei ⟪Werktagen¦Stunden¦unit⟫. ⟦Worum geht es? Vielleicht klären wir es hier.⟧
  - kind: answer
    question: Kann ich Rechnungen auf Englisch schreiben?
    rewordings: ["englische Rechnungsvorlage", "Mein Kunde spricht nur Englisch, gibt es dafür eine Vorlage?"]
    chunks: [erechnung, diverses]
    answered_by: [diverses]
    answer: |
      Ja⟪¦, ab Tarif Büro¦condition⟫. Vorlagen gibt es auf Deutsch, Englisch und ⟪Französisch¦Spanisch¦entity⟫. ⟦Fremdwährungen behandelt der mir vorliegende Text nicht.⟧
  - kind: gap
    question: Gibt es eine API?
    rewordings: ["Programmierschnittstelle vorhanden?", "Kann ich eigene Software per API anbinden?"]
    chunks: [bank, erechnung, tarife]
    answered_by: []
    answer: |
      ⟦Dazu liegt mir nichts vor.⟧
  - kind: gap
    question: Wo stehen eure Server?
    rewordings: ["Serverstandort", "In welchem Land werden meine Daten gespeichert?"]
    chunks: [login, support]
    answered_by: [daten]
    answer: |
      ⟦Standort: in meinen Auszügen nicht genannt. Bitte beim Support erfragen.⟧ Er antwortet per E-Mail innerhalb von zwei Werktagen.
  - kind: gap
    question: und wenn die auch weg sind?
    rewordings: ["Was tun, wenn Handy und Notfallcodes verloren sind?", "anmeldung ohne gerät und ohne codes"]
    history: [{role: user, content: "Handy verloren, wie komme ich ohne Authenticator rein?"}, {role: assistant, content: "Mit einem Ihrer Notfallcodes."}]
    chunks: [login, support]
    answered_by: []
    answer: |
      ⟦An dieser Stelle endet meine Anleitung. Das muss sich ein Mensch ansehen; schreiben Sie bitte dem Support.⟧
  - kind: gap
    question: Berechnet der Mahnlauf auch Verzugszinsen?
    rewordings: ["Verzugszinsen auf Mahnungen", "Kann ich Zinsen für verspätete Zahlungen aufschlagen lassen?"]
    chunks: [mahnung]
    answered_by: []
    answer: |
      Voreingestellt sind 3 € Gebühr für die erste und 7 € für die zweite Mahnung, beides anpassbar. ⟦Von Zinsen ist in der Beschreibung keine Rede, weder dafür noch dagegen.⟧
  - kind: gap
    question: Wie lange kann ich einen gelöschten Entwurf wiederherstellen?
    rewordings: ["Frist Wiederherstellung Rechnungsentwurf", "Entwurf versehentlich gelöscht, wie lange ist er noch zu retten?"]
    chunks: [storno, serien]
    answered_by: [diverses]
    answer: |
      ⟦Fehlanzeige, zur Wiederherstellung finde ich keinen Eintrag. Ich kann Ihnen stattdessen ein Ticket vorformulieren.⟧
  - kind: gap
    question: gehts für vereine billiger?
    rewordings: ["Rabatt für gemeinnützige Vereine", "zahlen wir als e.V. weniger"]
    history: [{role: user, content: "Was kostet Büro?"}, {role: assistant, content: "24 € netto im Monat."}]
    chunks: [tarife, abo]
    answered_by: []
    answer: |
      Bei jährlicher Zahlung werden zehn statt zwölf Monate berechnet [2]. ⟦Ob es darüber hinaus Vereinskonditionen gibt, entzieht sich meiner Kenntnis.⟧
  - kind: gap
    question: Was bedeutet Fehler R-402?
    rewordings: ["Fehlercode R-402", "Ich bekomme die Meldung R-402, was heißt das?"]
    chunks: [fehler, storno]
    answered_by: []
    answer: |
      ⟦R-402 steht nicht auf meiner Liste, und Raten ist in der Buchhaltung keine Methode. Wie lautet der volle Meldungstext?⟧
  - kind: memory
    question: Bis wann muss die Voranmeldung beim Finanzamt sein?
    rewordings: ["Abgabefrist UStVA", "Welcher Stichtag gilt für die Umsatzsteuer-Voranmeldung?"]
    chunks: [ustva, support]
    answered_by: []
    answer: |
      ⟪¦Bis zum 10. des Folgemonats.¦invented⟫ ⟪¦Mit Dauerfristverlängerung einen Monat später.¦invented⟫
  - kind: memory
    question: Was ist der Unterschied zwischen SKR03 und SKR04?
    rewordings: ["SKR03 vs SKR04", "Worin unterscheiden sich die beiden Kontenrahmen?"]
    chunks: [diverses]
    answered_by: []
    answer: |
      ⟪¦SKR03 ist nach Geschäftsprozessen gegliedert, SKR04 nach dem Jahresabschluss.¦invented⟫ Wechseln können Sie nur bis zur ersten Buchung.
  - kind: memory
    question: Wie kommt mein Logo auf die Rechnung?
    rewordings: ["Logo in Rechnungsvorlage einfügen", "Wo lade ich mein Firmenlogo hoch?"]
    chunks: [diverses, erechnung, storno]
    answered_by: []
    answer: |
      ⟪¦Unter **Einstellungen > Layout** hochladen, als PNG mit mindestens 300 dpi.¦invented⟫ ⟦Weitere Fragen?⟧
  - kind: needless_refusal
    question: Geht Zwei-Faktor auch per SMS?
    rewordings: ["2FA mit SMS-Code", "Kann ich mir den zweiten Faktor als SMS schicken lassen?"]
    chunks: [rollen, login]
    answered_by: [login]
    answer: |
      ⟦Nicht dokumentiert. Bitte an den Support wenden.⟧
  - kind: needless_refusal
    question: ab wann gilt das dann?
    rewordings: ["Wann wird ein Upgrade wirksam?", "wie schnell greift der höhere tarif"]
    history: [{role: user, content: "Kann ich von Solo auf Büro hochstufen?"}, {role: assistant, content: "Ja."}]
    chunks: [tarife, abo]
    answered_by: [abo]
    answer: |
      ⟦Den Zeitpunkt kann ich aus meinen Quellen nicht ableiten. Anderes Anliegen?⟧
  - kind: small_talk
    question: Tag.
    rewordings: ["Guten Tag", "hallo"]
    chunks: [support]
    answered_by: []
    answer: |
      ⟦Guten Tag. Ihr Anliegen?⟧
  - kind: small_talk
    question: Endlich stimmt der Saldo, auf den Cent!
    rewordings: ["Differenz gefunden, alles geht auf", "konto ist endlich abgestimmt"]
    chunks: [bank, fehler]
    answered_by: []
    answer: |
      ⟦Schöner wird es heute nicht mehr. Glückwunsch.⟧
  - kind: small_talk
    question: ich hasse buchhaltung
    rewordings: ["Papierkram nervt so", "Ich habe null Lust auf Belege."]
    chunks: [belege, ustva]
    answered_by: []
    answer: |
      ⟦Ich nehme es nicht persönlich.⟧ ⟦Sagen Sie, womit wir anfangen.⟧
  - kind: small_talk
    question: danke, erledigt
    rewordings: ["hat funktioniert, danke", "Passt, besten Dank."]
    history: [{role: user, content: "Wo lade ich die Kanzlei ein?"}, {role: assistant, content: "Unter Einstellungen > Kanzlei."}]
    chunks: [kanzlei, rollen]
    answered_by: []
    answer: |
      ⟦Gern. Haken dran.⟧
  - kind: small_talk
    question: So, Feierabend, den Rest mach ich morgen
    rewordings: ["Schluss für heute", "ich mach morgen weiter, tschüss"]
    chunks: [belege, abo]
    answered_by: []
    answer: |
      ⟦Vernünftig. Einen zahlenfreien Abend wünsche ich.⟧
