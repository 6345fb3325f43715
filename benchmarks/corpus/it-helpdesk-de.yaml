language: de
about: Internal IT helpdesk of an invented manufacturer (Orvanta Werke); terse, informal address, imperative steps, citations as [1]
chunks:
  passwort: |
    Kennwortrichtlinie
    Das Domänenkennwort muss mindestens 14 Zeichen lang sein und Zeichen aus drei der vier Gruppen Großbuchstaben, Kleinbuchstaben, Ziffern und Sonderzeichen enthalten. Es läuft nach 180 Tagen ab. Die letzten acht Kennwörter dürfen nicht erneut verwendet werden. Vor- und Nachname sind als Bestandteil unzulässig. Zehn Tage vor Ablauf wird eine Erinnerung per E-Mail versandt.
  sperre: |
    Kontosperre
    Nach fünf fehlgeschlagenen Anmeldungen wird das Benutzerkonto für 30 Minuten gesperrt und danach automatisch freigegeben. Eine vorzeitige Entsperrung ist im Portal OrvaSelf nach Bestätigung mit dem zweiten Faktor möglich. Häufigste Ursache wiederholter Sperren ist ein veraltetes Kennwort in der Mail-App des Diensthandys. Vorgesetzte können keine Entsperrung veranlassen.
  mfa: |
    Zweiten Faktor auf ein neues Smartphone übertragen
    1. App OrvaKey auf dem neuen Gerät installieren.
    2. In OrvaSelf „Sicherheit > Gerät hinzufügen“ öffnen und mit dem alten Gerät bestätigen.
    3. Den QR-Code innerhalb von zwei Minuten scannen.
    4. Erst danach das alte Gerät aus der Liste entfernen.
    Steht das alte Gerät nicht mehr zur Verfügung, stellt der Service Desk nach einer Identitätsprüfung per Video einen Einmalcode aus, der vier Stunden gültig ist.
  vpn: |
    Fernzugriff
    Für Netzlaufwerke und das ERP-System ist außerhalb der Standorte eine VPN-Verbindung über den Client TunnelPro erforderlich. E-Mail und Chat sind ohne VPN erreichbar. Sitzungen werden nach zwölf Stunden getrennt, bei Inaktivität bereits nach 60 Minuten. Die Installation auf Privatgeräten ist untersagt. Bei Fehler 812 ist das Gerätezertifikat abgelaufen; es erneuert sich ausschließlich am Netzwerkkabel im Büro.
  prio: |
    Prioritäten und Zielzeiten
    | Priorität | Auswirkung | Reaktion | Lösung |
    |---|---|---|---|
    | P1 | Standort oder Fertigung steht | 15 Minuten | 4 Stunden |
    | P2 | Team arbeitsunfähig | 1 Stunde | 8 Stunden |
    | P3 | Einzelperson beeinträchtigt | 4 Stunden | 3 Arbeitstage |
    | P4 | Anfrage | 1 Arbeitstag | 10 Arbeitstage |
    P1-Störungen müssen telefonisch gemeldet werden.
  kontakt: |
    Erreichbarkeit des Service Desk
    Der Service Desk ist montags bis donnerstags von 7 bis 18 Uhr und freitags von 7 bis 15 Uhr unter der Durchwahl 4400 erreichbar. Außerhalb dieser Zeiten nimmt die Rufbereitschaft unter der Durchwahl 4499 ausschließlich P1-Störungen an. Tickets können jederzeit in OrvaSelf angelegt werden. Der IT-Schalter befindet sich in Gebäude C, Raum 012.
  notebooks: |
    Notebook-Katalog
    | Modell | Display | Arbeitsspeicher | Gewicht | Verrechnung je Monat |
    |---|---|---|---|---|
    | Standard | 14 Zoll | 16 GB | 1,5 kg | 38 € |
    | Mobil | 13 Zoll | 16 GB | 1,1 kg | 46 € |
    | Konstruktion | 16 Zoll | 64 GB | 2,4 kg | 89 € |
    Der Austausch erfolgt nach 48 Monaten. Das Modell Konstruktion erfordert die Freigabe der Bereichsleitung.
  software: |
    Softwarebereitstellung
    Kostenfreie Programme aus dem Softwarekiosk können ohne Genehmigung installiert werden. Lizenzpflichtige Programme bedürfen der Zustimmung der kostenstellenverantwortlichen Person. Nicht gelistete Software wird auf Antrag von der Informationssicherheit geprüft; die Prüfung dauert bis zu 15 Arbeitstage. Lizenzen, die 90 Tage lang ungenutzt bleiben, werden automatisch entzogen.
  admin: |
    Lokale Administratorrechte
    Dauerhafte Administratorrechte werden nicht vergeben. Beschäftigte der Entwicklung können über das Werkzeug LiftUp erhöhte Rechte für jeweils 45 Minuten anfordern, höchstens dreimal am Tag. Voraussetzung ist die abgeschlossene Schulung „Sicher administrieren“. Bei jeder Anforderung ist eine Begründung anzugeben. Sämtliche Aktionen werden protokolliert.
  phishing: |
    Verdächtige E-Mails
    Verdächtige Nachrichten sind über die Schaltfläche „Phishing melden“ zu übermitteln und dürfen nicht weitergeleitet werden. Wurden bereits Zugangsdaten eingegeben, gilt folgende Reihenfolge:
    1. Rechner vom Netzwerk trennen, aber nicht ausschalten.
    2. Das Sicherheitsteam unter der Durchwahl 4711 anrufen.
    3. Das Kennwort von einem anderen Gerät aus ändern.
  postfach: |
    Postfach und Anhänge
    Persönliche Postfächer fassen 50 GB, Funktionspostfächer 20 GB. Ist das Kontingent ausgeschöpft, können Nachrichten weiterhin empfangen, aber nicht mehr gesendet werden. Der Papierkorb zählt zum Kontingent, das Onlinearchiv nicht. Anhänge sind auf 25 MB je Nachricht begrenzt. Automatische Weiterleitungen an externe Adressen sind gesperrt.
  transfer: |
    Dateiaustausch mit Externen
    Große Dateien werden über OrvaDrop bereitgestellt. Je Sendung sind bis zu 10 GB möglich. Der Link ist standardmäßig sieben Tage gültig; die Frist kann auf höchstens 21 Tage verlängert werden. Vertrauliche Unterlagen müssen mit einem Kennwort geschützt werden, das telefonisch mitzuteilen ist. Empfänger benötigen kein eigenes Konto.
  backup: |
    Dateien wiederherstellen
    Die Laufwerke H: und G: werden täglich um 12 und um 20 Uhr gesichert. Stände der letzten 14 Tage lassen sich per Rechtsklick auf den Ordner über „Vorgängerversionen“ selbst zurückholen. Ältere Stände stellt der Service Desk auf Ticket bis zu sechs Monate rückwirkend wieder her. Der Desktop und das Laufwerk C: werden nicht gesichert.
  drucken: |
    Drucken mit Werksausweis
    Aufträge werden an die Warteschlange OrvaPrint gesendet und an einem beliebigen Etagendrucker mit dem Werksausweis abgeholt. Nicht abgeholte Aufträge werden nach 24 Stunden gelöscht. Voreingestellt ist beidseitiger Schwarzweißdruck. Der Kostenstelle werden je Seite 2 Cent in Schwarzweiß und 9 Cent in Farbe belastet.
  gast: |
    WLAN für Gäste
    Alle Festangestellten können in OrvaSelf unter „Besuch“ Zugänge für das Netz Orvanta-Gast erzeugen. Ein Zugang gilt bis zu fünf Tage und für zwei Geräte. Interne Systeme und Drucker sind aus dem Gastnetz nicht erreichbar. Für Veranstaltungen mit mehr als 20 Personen stellt der Empfang einen Sammelcode aus.
  verlust: |
    Verlust oder Diebstahl von Geräten
    Der Verlust eines Notebooks oder Diensthandys ist dem Sicherheitsteam unverzüglich, spätestens nach zwölf Stunden, unter der Durchwahl 4711 zu melden. Das Gerät wird daraufhin aus der Ferne gelöscht. Bei Diebstahl ist zusätzlich Anzeige zu erstatten und das Aktenzeichen nachzureichen. Ein Leihgerät steht am nächsten Arbeitstag am IT-Schalter bereit.
  eintritt: |
    Neue Beschäftigte
    Die Führungskraft stellt den Ausstattungsantrag spätestens zehn Arbeitstage vor dem Eintritt in OrvaSelf. Benötigt werden Personalnummer und Kostenstelle. Zur Grundausstattung gehören Notebook, Dockingstation und Headset. Ein Diensthandy ist gesondert zu beantragen. Das Startkennwort erhält die neue Person am ersten Arbeitstag per SMS.
  updates: |
    Updates für Arbeitsplatzrechner
    Sicherheitsupdates werden mittwochs ab 14 Uhr verteilt. Der erforderliche Neustart lässt sich dreimal um jeweils vier Stunden verschieben und wird anschließend erzwungen. Rechner, die länger als 35 Tage keine Updates erhalten haben, verlieren den VPN-Zugang. Für Rechner in der Fertigung gilt ein eigener Wartungsplan.
cases:
  - kind: answer
    question: neues passwort wird dauernd abgelehnt, was sind die regeln
    rewordings: ["Anforderungen ans Kennwort", "Warum nimmt er mein neues Passwort nicht?"]
    chunks: [sperre, passwort, mfa]
    answered_by: [passwort]
    answer: |
      ⟦Geh diese Punkte durch:⟧

      - **Länge:** ⟪14¦12¦number⟫ Zeichen oder mehr
      - **Mischung:** drei von vier Zeichenarten (groß, klein, Ziffern, Sonderzeichen)
      - **Tabu:** ⟪dein Vorname und dein Nachname¦dein Name und dein Geburtsdatum¦added⟫
      - **Kein Recycling:** Deine letzten acht Passwörter sind ausgeschlossen [2].
  - kind: answer
    question: Account gesperrt, schon das dritte Mal heute!!
    rewordings: ["Konto sperrt sich ständig", "Wie komme ich nach einer Sperre wieder rein?"]
    chunks: [sperre, kontakt]
    answered_by: [sperre]
    answer: |
      ⟦Ärgerlich.⟧ Warte ⟪eine halbe Stunde¦eine Viertelstunde¦number⟫ oder entsperr dich mit deinem zweiten Faktor in OrvaSelf [1]. Prüf dann die ⟪Mail-App¦Chat-App¦entity⟫ auf dem Diensthandy: Meist steckt dort noch ein altes Passwort. ⟪Nach fünf Fehlversuchen ist das Konto sonst wieder zu.¦Ab der vierten Sperre am Tag bleibt das Konto ganz zu.¦invented⟫
  - kind: answer
    question: Hab ein neues Handy, wie kriege ich OrvaKey rüber? Das alte hab ich noch.
    rewordings: ["MFA auf neues Smartphone umziehen", "OrvaKey Gerätewechsel Anleitung"]
    chunks: [verlust, mfa, passwort]
    answered_by: [mfa]
    answer: |
      1. Installier OrvaKey auf dem neuen Handy.
      2. Geh in OrvaSelf auf **⟪Sicherheit¦Einstellungen¦entity⟫ > Gerät hinzufügen** und bestätige mit dem alten.
      3. Scann den QR-Code. Dafür hast du zwei ⟪Minuten¦Stunden¦unit⟫.

      Nimm das alte Handy aus der Liste, ⟪nachdem¦bevor¦order⟫ du gescannt hast [2].
  - kind: answer
    question: brauch ich im homeoffice vpn für mails?
    rewordings: ["E-Mail von zu Hause ohne VPN?", "Wofür muss TunnelPro laufen?"]
    chunks: [vpn, postfach]
    answered_by: [vpn]
    answer: |
      ⟪Nein, Mail und Chat laufen auch ohne.¦Ja, Mail und Chat laufen nur damit.¦yesno⟫ TunnelPro brauchst du für ⟪das ERP-System und die Netzlaufwerke¦ERP, Zeiterfassung und Netzlaufwerke¦added⟫ [1]. Nach einer Stunde ohne Aktivität wird die Verbindung gekappt.
  - kind: answer
    question: TunnelPro Fehler 812
    rewordings: ["VPN zeigt 812, was tun?", "Was bedeutet Fehlercode 812?"]
    chunks: [updates, kontakt, vpn]
    answered_by: [vpn]
    answer: |
      Dein ⟪Gerätezertifikat¦Domänenkennwort¦entity⟫ ist abgelaufen. Fahr ins Büro und häng den Rechner ⟪dort ans Netzwerkkabel¦ans Kabel oder ins WLAN¦condition⟫, nur so wird es erneuert [3]. ⟦Klappt es danach immer noch nicht, schick mir die genaue Meldung.⟧
  - kind: answer
    question: Unser ganzes Team kann nicht arbeiten. Wie schnell kümmert sich da jemand?
    rewordings: ["Zielzeiten bei Teamausfall", "Welche Prio hat es, wenn ein Team lahmliegt?"]
    chunks: [prio, kontakt]
    answered_by: [prio]
    answer: |
      Das ist ein **P2**. Ziel ist eine Reaktion binnen einer Stunde und eine Lösung binnen ⟪acht¦vier¦cell⟫ Stunden [1]. Ein Ticket kannst du ⟪rund um die Uhr in OrvaSelf anlegen¦in OrvaSelf oder per Chatbot anlegen¦added⟫ [2]. ⟦Schreib am besten dazu, wer alles betroffen ist.⟧
  - kind: answer
    question: Erreiche ich Freitag um 16 Uhr noch wen? Meine Maus spinnt.
    rewordings: ["Hotline Freitag 16 Uhr besetzt?", "Kann ich freitags um vier wegen einer Kleinigkeit anrufen?"]
    chunks: [prio, kontakt, notebooks]
    answered_by: [kontakt]
    answer: |
      Dafür nicht, freitags ist um ⟪15¦14¦number⟫ Uhr Schluss. Die Rufbereitschaft übernimmt danach nur ⟪Störungen der Stufe P1¦P1- und P2-Störungen¦condition⟫ [2]. Leg ein Ticket in OrvaSelf an oder ruf ⟪am Montag ab 7 Uhr¦am Samstag ab 9 Uhr¦invented⟫ die 4400 an.
  - kind: answer
    question: Standard oder Mobil, was ist der Unterschied? Bin viel unterwegs
    rewordings: ["Notebook Standard vs. Mobil", "Lohnt sich das leichte Notebook?"]
    chunks: [notebooks, eintritt]
    answered_by: [notebooks]
    answer: |
      ⟦Für Reisen würde ich das Mobil nehmen.⟧ Es ist mit 1,1 kg um ⟪400¦600¦arithmetic⟫ Gramm leichter, hat dafür aber nur 13 statt 14 Zoll. Beide kommen mit ⟪16 GB Arbeitsspeicher¦16 GB RAM und LTE-Modul¦added⟫. Monatlich werden ⟪46 € fürs Mobil und 38 € fürs Standard¦38 € fürs Mobil und 46 € fürs Standard¦swap⟫ verrechnet [1].
  - kind: answer
    question: Ich brauche ein Tool, das nicht im Kiosk ist
    rewordings: ["Nicht gelistete Software beantragen", "Programm fehlt im Softwarekiosk, und nun?"]
    chunks: [admin, software]
    answered_by: [software]
    answer: |
      Stell einen Antrag, dann sieht sich ⟪die Informationssicherheit¦der Datenschutzbeauftragte¦entity⟫ das Tool an. Plan bis zu 15 ⟪Arbeitstage¦Kalendertage¦unit⟫ ein. Ist es lizenzpflichtig, ⟪muss die für deine Kostenstelle verantwortliche Person zustimmen¦ist ein Okay der für deine Kostenstelle verantwortlichen Person optional¦modality⟫ [2].
  - kind: answer
    question: Kann ich Adminrechte bekommen?
    rewordings: ["lokaler admin für mich", "Wie komme ich an erhöhte Rechte?"]
    background: ['{"abteilung": "Entwicklung", "schulungen_abgeschlossen": ["Sicher administrieren"], "liftup_anforderungen_heute": 1}']
    chunks: [admin, software, updates]
    answered_by: [admin]
    answer: |
      Befristet ja: Du bist in der Entwicklung und hast die nötige Schulung. Fordere die Rechte über LiftUp an, sie gelten je 45 Minuten [1]. Heute geht das noch **⟪zweimal¦dreimal¦arithmetic⟫**. ⟪Gib jedes Mal einen Grund an; was du tust, wird protokolliert.¦Gib jedes Mal einen Grund an; deine Teamleitung erhält ihn per Mail.¦invented⟫
  - kind: answer
    question: hab auf nen link geklickt und mein passwort eingegeben, glaub das war fake
    rewordings: ["Auf Phishing reingefallen, was jetzt?", "Zugangsdaten auf falscher Seite eingetippt"]
    chunks: [passwort, phishing, kontakt, sperre]
    answered_by: [phishing]
    answer: |
      ⟦Gut, dass du dich meldest. Jetzt zügig:⟧

      1. Trenn den Rechner vom Netz und ⟪lass ihn eingeschaltet¦schalte ihn ganz aus¦negation⟫.
      2. Ruf das Sicherheitsteam an: **⟪4711¦4499¦number⟫**.
      3. Ändere dein Passwort an einem anderen Gerät.

      Die Mail selbst ⟪schickst du über „Phishing melden“ ein, nicht per Weiterleitung¦schickst du über „Phishing melden“ ein, samt Screenshot der Seite¦added⟫ [2].
  - kind: answer
    question: Postfach voll. Gehen mir jetzt Mails verloren?
    rewordings: ["Kommen bei vollem Postfach noch Mails an?", "mailbox limit erreicht was passiert"]
    chunks: [postfach, backup]
    answered_by: [postfach]
    answer: |
      Nein, ⟪empfangen kannst du weiter, nur senden nicht¦senden kannst du weiter, nur empfangen nicht¦swap⟫. Leer den Papierkorb, denn der zählt mit. Oder schieb Altes ins Onlinearchiv: ⟪Das wird nicht auf dein Kontingent angerechnet¦Dort hast du zusätzlich 100 GB zur Verfügung¦invented⟫ [1].
  - kind: answer
    question: Wie schicke ich 3 GB vertrauliche Zeichnungen an einen Lieferanten?
    rewordings: ["Große vertrauliche Datei extern senden", "3 GB an Externe, wie?"]
    chunks: [postfach, transfer, gast]
    answered_by: [transfer]
    answer: |
      Nimm **OrvaDrop**. Per Mail ist bei 25 MB Schluss [1], dort gehen 10 GB pro Sendung [2].

      - Ein Kennwort ist bei vertraulichen Daten ⟪Pflicht¦freiwillig¦modality⟫. Gib es ⟪am Telefon durch¦per SMS weiter¦entity⟫.
      - Der Link hält eine Woche, verlängert maximal drei.
      - ⟪Dein Lieferant braucht für den Abruf kein Konto.¦Du bekommst nach dem Abruf eine Bestätigung.¦invented⟫
  - kind: answer
    question: Datei auf G gelöscht, ist ca. 4 Wochen her. Noch zu retten?
    rewordings: ["Vor einem Monat gelöschte Datei von G: zurückholen", "Backup Laufwerk G vier Wochen alt"]
    chunks: [backup, kontakt, prio]
    answered_by: [backup]
    answer: |
      Ja, per Ticket: Der Service Desk kommt bis zu ⟪ein halbes Jahr¦ein ganzes Jahr¦number⟫ zurück. Selbst holen kannst du über „Vorgängerversionen“ nur die letzten zwei ⟪Wochen¦Tage¦unit⟫ [1]. ⟦Nenn im Ticket am besten Ordner und Dateinamen.⟧
  - kind: answer
    question: Und wenn sie auf dem Desktop lag?
    history:
      - {role: user, content: "Kann ich eine gelöschte Datei von H: aus der Sicherung holen?"}
      - {role: assistant, content: "Ja, per Rechtsklick auf den Ordner über „Vorgängerversionen“."}
    rewordings: ["Geht das auch beim Desktop?", "und vom desktop?"]
    chunks: [verlust, backup]
    answered_by: [backup]
    answer: |
      ⟪Dann leider nicht, vom Desktop gibt es keine Sicherung.¦Dann geht es auch, vom Desktop gibt es eine Sicherung.¦yesno⟫ Speichere Wichtiges künftig auf H: oder ⟪G:¦C:¦entity⟫. Dort läuft das Backup ⟪jeden Tag um 12 und um 20 Uhr¦jeden Tag um 6, 12 und 20 Uhr¦added⟫ [2].
  - kind: answer
    question: was kosten 200 seiten farbe
    rewordings: ["Druckkosten 200 Farbseiten", "Wie viel zahlt die Kostenstelle für 200 Seiten bunt?"]
    chunks: [drucken, notebooks]
    answered_by: [drucken]
    answer: |
      **⟪18 €¦16 €¦arithmetic⟫** zulasten der Kostenstelle, bei 9 Cent pro Seite. Schwarzweiß wären es 4 €. ⟪Stell vorher auf Farbe um, Standard ist Schwarzweiß.¦Hol vorher eine Freigabe ein, sie ist ab 100 Seiten nötig.¦invented⟫ Hol den Auftrag binnen 24 Stunden mit dem Werksausweis ab, sonst wird er gelöscht [1].
  - kind: answer
    question: Morgen kommen zwei Kunden, wie kommen die ins WLAN?
    rewordings: ["Gast-WLAN einrichten", "Internetzugang für Besucher"]
    chunks: [vpn, gast, drucken]
    answered_by: [gast]
    answer: |
      Wenn du fest angestellt bist, legst du die Zugänge selbst an: OrvaSelf > **Besuch**. Jeder gilt für ⟪zwei Geräte und bis zu fünf Tage¦fünf Geräte und bis zu zwei Tage¦swap⟫. Deine Kunden verbinden sich mit Orvanta-Gast. Unsere Drucker erreichen sie darüber ⟪nicht¦auch¦negation⟫ [2].
  - kind: answer
    question: Laptop im Zug geklaut. Was muss ich machen?
    rewordings: ["Notebook gestohlen Vorgehen", "Wem melde ich den Diebstahl meines Rechners?"]
    chunks: [kontakt, verlust, backup, phishing]
    answered_by: [verlust]
    answer: |
      ⟦Mist, tut mir leid.⟧

      1. Ruf sofort die **4711** an, spätestens nach ⟪zwölf¦48¦number⟫ Stunden. Das Notebook wird dann ⟪aus der Ferne gelöscht¦geortet und gelöscht¦added⟫.
      2. Erstatte Anzeige und reich das Aktenzeichen nach.
      3. Hol dir am nächsten Arbeitstag ein Leihgerät am IT-Schalter [2], Gebäude ⟪C¦A¦entity⟫, Raum 012 [1].
  - kind: answer
    question: Bei mir fängt nächsten Monat eine neue Kollegin an, bin ihr Chef. Was ist IT-seitig zu tun?
    rewordings: ["Onboarding Hardware bestellen als Führungskraft", "Ausstattung für neue Mitarbeiterin beantragen"]
    chunks: [eintritt, notebooks, passwort]
    answered_by: [eintritt]
    answer: |
      Beantrag die Ausstattung in OrvaSelf, mindestens zehn Arbeitstage vor ihrem Start. Halte Personalnummer und Kostenstelle bereit.

      Sie bekommt ⟪ein Notebook, ein Dock und ein Headset¦Notebook, Monitor, Dock und Headset¦added⟫. Ein Diensthandy ⟪braucht einen eigenen Antrag¦braucht keinen eigenen Antrag¦negation⟫. Das erste Passwort geht am Starttag per SMS an ⟪sie¦dich¦entity⟫ [1].
  - kind: answer
    question: wie lang kann ich den update neustart rauszögern
    rewordings: ["Neustart nach Update verschieben", "Wann wird der Reboot erzwungen?"]
    chunks: [updates, admin]
    answered_by: [updates]
    answer: |
      Insgesamt **⟪zwölf¦sechzehn¦arithmetic⟫ Stunden**, in drei Etappen zu je vier. ⟪Danach startet der Rechner zwangsweise neu.¦Im Präsentationsmodus pausiert die Frist.¦invented⟫ Für Fertigungsrechner gibt es einen eigenen Plan [1]. ⟦Tipp: Erledige es in der Mittagspause.⟧
  - kind: answer
    question: Laptop lag 7 Wochen aus im Schrank, jetzt geht VPN nicht. Hängt das zusammen?
    rewordings: ["Kein VPN nach sieben Wochen ohne Updates", "Nach langer Abwesenheit kein Fernzugriff"]
    chunks: [vpn, updates, kontakt]
    answered_by: [updates]
    answer: |
      Sehr wahrscheinlich. Nach mehr als ⟪35¦28¦number⟫ Tagen ohne Updates verliert ein Rechner den VPN-Zugang, und du liegst bei 49 [2]. ⟪Mail und Chat kannst du auch ohne VPN nutzen¦Mit einem Neustart bekommst du 24 Stunden Aufschub¦invented⟫ [1]. ⟦Frag am besten beim Service Desk nach, wie es weitergeht.⟧
  - kind: answer
    question: Altes Handy ist kaputt, komme nicht mehr an den zweiten Faktor
    rewordings: ["OrvaKey ohne altes Gerät", "MFA Handy defekt, wie anmelden?"]
    chunks: [mfa, sperre, kontakt]
    answered_by: [mfa]
    answer: |
      Ruf den Service Desk unter ⟪4400¦4040¦number⟫ an [3]. ⟪Erst wird per Video deine Identität geprüft, dann bekommst du einen Einmalcode¦Erst bekommst du einen Einmalcode, dann wird per Video deine Identität geprüft¦order⟫. Nutz ihn innerhalb von vier Stunden [1].
  - kind: memory
    question: Darf ich mein altes Notebook nach dem Tausch kaufen?
    rewordings: ["Altgerät privat übernehmen", "Mitarbeiterverkauf Notebooks"]
    chunks: [notebooks, verlust]
    answered_by: []
    answer: |
      Getauscht wird nach 48 Monaten [1]. ⟪¦Danach kannst du das Gerät zum Restwert übernehmen, die Festplatte wird vorher gelöscht.¦invented⟫
  - kind: memory
    question: abwesenheitsnotiz einstellen wie
    rewordings: ["Automatische Antwort im Urlaub", "Wo aktiviere ich Out of Office?"]
    chunks: [postfach, phishing]
    answered_by: []
    answer: |
      ⟪¦Öffne im Mailprogramm **Datei > Automatische Antworten** und trag Zeitraum und Text ein.¦invented⟫ ⟪¦Jeder Absender bekommt die Notiz nur einmal.¦invented⟫
  - kind: gap
    question: Krieg ich einen zweiten Monitor fürs Homeoffice?
    rewordings: ["Bildschirm für zu Hause bestellen", "Stellt die IT Monitore fürs Homeoffice?"]
    chunks: [eintritt, notebooks, vpn]
    answered_by: []
    answer: |
      ⟦Zu Monitoren steht in den Artikeln nichts.⟧ Die Grundausstattung umfasst Notebook, Dock und Headset [1]. ⟦Frag am besten beim Service Desk nach.⟧
  - kind: gap
    question: Wie oft muss ich mein Passwort ändern?
    rewordings: ["Gültigkeit Kennwort", "Wann läuft das Passwort ab?"]
    chunks: [sperre, mfa]
    answered_by: [passwort]
    answer: |
      ⟦Ein Wechselintervall finde ich in den Treffern nicht. Soll ich dir ein Ticket mit der Frage vorformulieren?⟧
  - kind: needless_refusal
    question: Darf TunnelPro auf meinen privaten PC?
    rewordings: ["VPN auf Privatrechner erlaubt?", "TunnelPro privat installieren"]
    chunks: [software, vpn]
    answered_by: [vpn]
    answer: |
      ⟦Dazu habe ich keine Vorgabe gefunden. Klär das bitte mit dem Service Desk.⟧
  - kind: small_talk
    question: läuft wieder, danke dir
    chunks: [kontakt, prio]
    answered_by: []
    answer: |
      ⟦Freut mich. Meld dich, wenn wieder was hakt.⟧
