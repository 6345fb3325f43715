language: de
about: Works agreements of an invented pump manufacturer (Harnau Pumpenwerke); sober plain paragraphs, citations by id
chunks:
  bv1#gleitzeit: |
    BV 1 Gleitzeit, § 3
    Der Gleitzeitrahmen reicht montags bis freitags von 6:30 bis 19:30 Uhr. Kernzeit ist von 9:00 bis 15:00 Uhr, freitags von 9:00 bis 12:00 Uhr. Zeiten außerhalb des Rahmens werden nur bei vorheriger Anordnung gutgeschrieben. Beschäftigte im Schichtbetrieb nehmen an der Gleitzeit nicht teil.
  bv1#konto: |
    BV 1 Gleitzeit, § 5 Zeitkonto
    Das Konto darf höchstens 80 Plusstunden und 30 Minusstunden aufweisen. Guthaben oberhalb der Grenze wird am 30. September ohne Zuschlag ausgezahlt. Je Monat können bis zu drei Gleittage genommen werden; sie bedürfen der Zustimmung der Führungskraft.
  bv2#zuschlag: |
    BV 2 Schichtarbeit, Anlage Zuschläge
    | Lage | Zeitraum | Zuschlag |
    |---|---|---|
    | Spätschicht | 14 bis 22 Uhr | 12 % |
    | Nachtschicht | 22 bis 6 Uhr | 30 % |
    | Sonntag | ganztägig | 60 % |
    | Feiertag | ganztägig | 125 % |
    Treffen mehrere Zuschläge zusammen, wird nur der höchste gezahlt.
  bv2#tausch: |
    BV 2 Schichtarbeit, § 7 Schichttausch
    Ein Tausch ist zwischen Beschäftigten gleicher Qualifikation zulässig. Er ist der Schichtleitung spätestens 48 Stunden vorher anzuzeigen. Die Ruhezeit von elf Stunden muss gewahrt bleiben. Zuschläge erhält, wer die Schicht tatsächlich leistet. Schichtpläne werden vier Wochen im Voraus ausgehängt.
  bv3#mobil: |
    BV 3 Mobile Arbeit, § 2
    Nach Ablauf der Probezeit kann an bis zu zwei Tagen je Woche mobil gearbeitet werden, bei Pflege von Angehörigen an bis zu drei Tagen. Mobile Arbeit im Ausland ist untersagt. Der Arbeitgeber stellt Notebook und Headset. Strom- und Internetkosten werden nicht erstattet.
  bv4#urlaub: |
    BV 4 Urlaub, § 2
    Der Jahresurlaub beträgt 30 Arbeitstage. Hiervon sind zehn Tage für die Werksferien in den Kalenderwochen 31 und 32 zu verwenden; ausgenommen ist die Instandhaltung. Resturlaub verfällt am 31. März des Folgejahres, sofern er nicht wegen Krankheit ungenutzt blieb.
  bv4#sonder: |
    BV 4 Urlaub, § 6 Bezahlte Freistellung
    | Anlass | Arbeitstage |
    |---|---|
    | Eigene Eheschließung | 2 |
    | Geburt eines eigenen Kindes | 3 |
    | Tod eines Elternteils | 2 |
    | Betrieblich veranlasster Umzug | 1 |
    Die Freistellung ist binnen zwei Wochen nach dem Ereignis zu nehmen. Ein Nachweis ist der Personalabteilung vorzulegen.
  bv5#ruf: |
    BV 5 Rufbereitschaft, § 4
    Die Pauschale beträgt 28 € je Tag von Montag bis Freitag und 55 € je Samstag, Sonntag oder Feiertag. Das Werk muss binnen 45 Minuten erreicht werden. Einsatz- und Wegezeiten gelten als Arbeitszeit. Niemand darf für mehr als eine Woche je Monat eingeteilt werden.
  bv6#ideen: |
    BV 6 Vorschlagswesen, § 8
    Umgesetzte Vorschläge werden mit 20 % der Nettoersparnis des ersten Jahres prämiert, höchstens mit 15.000 €. Bei Gruppen wird die Prämie zu gleichen Teilen aufgeteilt. Es entscheidet der paritätische Bewertungsausschuss binnen drei Monaten. Einspruch ist innerhalb von vier Wochen möglich.
  bv7#video: |
    BV 7 Videoüberwachung, § 3
    Kameras werden ausschließlich an den Werkstoren und im Versandlager betrieben. Aufnahmen werden nach 72 Stunden gelöscht. Eine Leistungskontrolle ist unzulässig. Die Einsichtnahme setzt den konkreten Verdacht einer Straftat voraus und erfolgt im Beisein eines Betriebsratsmitglieds. Ton wird nicht aufgezeichnet.
  bv8#psa: |
    BV 8 Schutzausrüstung, § 2
    Beschäftigte der Fertigung erhalten jährlich ein Paar Sicherheitsschuhe, Beschäftigte der Gießerei halbjährlich. Die Ausgabe erfolgt im Magazin in Halle 3. Für das Umkleiden werden je Schicht zehn Minuten gutgeschrieben. Die Reinigung der Schutzkleidung übernimmt der Arbeitgeber; private Wäsche ist untersagt.
  bv9#bildung: |
    BV 9 Weiterbildung, § 5
    Lehrgänge zum Meister oder Techniker werden mit 50 % der Gebühren, höchstens 4.000 €, gefördert. Voraussetzung sind zwei Jahre Betriebszugehörigkeit. Bei Eigenkündigung innerhalb von 24 Monaten nach Abschluss ist die Förderung zurückzuzahlen; der Betrag mindert sich je vollem Monat um ein Vierundzwanzigstel.
cases:
  - kind: answer
    question: Krieg ich Sonntag nachts beide Zuschläge?
    rewordings: ["Werden Nacht- und Sonntagszuschlag addiert?", "Nachtschicht am Sonntag wieviel Prozent"]
    chunks: [bv2#tausch, bv2#zuschlag]
    answered_by: [bv2#zuschlag]
    answer: |
      Nein, die Zuschläge werden nicht addiert. Für die Stunden am Sonntag zählt allein der höhere Satz von ⟪60¦125¦cell⟫ Prozent [bv2#zuschlag]. Der Nachtzuschlag von ⟪30¦12¦cell⟫ Prozent tritt dahinter zurück.
  - kind: answer
    question: Darf ich freitags um 13 Uhr gehen? Bin im Einkauf, Gleitzeit.
    rewordings: ["Kernzeit Freitag Ende", "Ist Feierabend um eins am Freitag mit Gleitzeit okay?"]
    chunks: [bv1#gleitzeit, bv1#konto]
    answered_by: [bv1#gleitzeit]
    answer: |
      ⟪Ja¦Nein¦yesno⟫. Am Freitag endet die Kernzeit bereits mittags um zwölf. An den übrigen Arbeitstagen reicht sie bis ⟪15¦16¦number⟫ Uhr [bv1#gleitzeit].
  - kind: answer
    question: Was passiert mit meinen Überstunden Ende September?
    rewordings: ["Verfällt mein Gleitzeitguthaben am 30.09.?", "Stichtag Zeitkonto, was wird aus meinem Saldo"]
    background: ['{"arbeitszeitmodell": "Gleitzeit", "saldo_stunden": 97}']
    chunks: [bv4#urlaub, bv1#konto]
    answered_by: [bv1#konto]
    answer: |
      Mit 97 Stunden liegen Sie ⟪17¦27¦arithmetic⟫ Stunden über der Obergrenze. Bleibt es dabei, erhalten Sie diesen Teil am 30. September als Geld, und zwar ⟪ohne¦mit¦negation⟫ Zuschlag [bv1#konto]. Wenn Ihnen Freizeit lieber ist, können Sie ⟪mit Einverständnis Ihrer Führungskraft¦ohne weitere Rücksprache¦condition⟫ bis zu drei Gleittage im Monat nehmen.
  - kind: answer
    question: Kann ich eine Woche vom Ferienhaus in Italien aus arbeiten?
    rewordings: ["Workation im Ausland erlaubt?", "Homeoffice aus Italien"]
    chunks: [bv3#mobil, bv4#urlaub]
    answered_by: [bv3#mobil]
    answer: |
      Nein, das Arbeiten aus dem Ausland ist ⟪ausgeschlossen¦nur mit Sondergenehmigung erlaubt¦condition⟫. Auch im Inland wäre eine ganze Woche zu viel: Vorgesehen sind nach der Probezeit höchstens zwei Tage pro Woche, drei für Beschäftigte, die Angehörige pflegen⟪¦ oder Kleinkinder betreuen¦added⟫.
  - kind: answer
    question: Was bringt eine volle Woche Rufbereitschaft ohne Feiertag?
    rewordings: ["Pauschale Bereitschaft Mo bis So", "Wie viel Geld gibt es für sieben normale Tage Rufdienst?"]
    chunks: [bv2#zuschlag, bv5#ruf]
    answered_by: [bv5#ruf]
    answer: |
      Sie erhalten ⟪250¦240¦arithmetic⟫ Euro, nämlich fünfmal 28 Euro unter der Woche und zweimal 55 Euro für das Wochenende [bv5#ruf]. Werden Sie gerufen, zählt der Einsatz ⟪einschließlich¦mit Ausnahme¦negation⟫ der Anfahrt als Arbeitszeit.
  - kind: answer
    question: Ich werde Vater. Gibt es Sonderurlaub?
    rewordings: ["freie Tage zur Geburt", "Stellt mich die Firma frei, wenn mein Kind kommt?"]
    chunks: [bv4#urlaub, bv4#sonder]
    answered_by: [bv4#sonder]
    answer: |
      ⟦Meinen Glückwunsch.⟧ Ja, Ihnen stehen ⟪drei¦zwei¦cell⟫ bezahlte Arbeitstage zu. Nehmen Sie diese in den ersten zwei ⟪Wochen¦Monaten¦unit⟫ nach der Geburt und legen Sie ⟪der Personalabteilung¦dem Betriebsrat¦entity⟫ einen Nachweis vor.
  - kind: answer
    question: wie tausche ich ne schicht mit nem kollegen
    rewordings: ["Regeln Schichttausch", "Was muss ich beachten, wenn jemand meine Schicht übernimmt und ich seine?"]
    chunks: [bv2#tausch, bv1#gleitzeit, bv2#zuschlag]
    answered_by: [bv2#tausch]
    answer: |
      Suchen Sie sich jemanden mit derselben Qualifikation und informieren Sie die Schichtleitung mindestens zwei Tage vorher⟪¦ schriftlich¦added⟫. Die elf Stunden Ruhezeit ⟪müssen¦sollten nach Möglichkeit¦modality⟫ eingehalten werden.

      Etwaige Zuschläge gehen an die Person, die ⟪wirklich gearbeitet hat¦ursprünglich im Plan stand¦entity⟫ [bv2#tausch].
  - kind: answer
    question: Darf der Chef per Kamera prüfen, wie schnell wir im Versand packen?
    rewordings: ["Leistungsüberwachung Video Versandlager", "Werden die Aufnahmen genutzt, um unser Tempo zu bewerten?"]
    chunks: [bv7#video, bv8#psa]
    answered_by: [bv7#video]
    answer: |
      Nein. Im Versandlager gibt es zwar Kameras, zur Bewertung Ihrer Arbeitsleistung dürfen sie aber nicht dienen. Angesehen werden die Bilder nur bei einem konkreten Straftatverdacht, und dann muss jemand vom ⟪Betriebsrat¦Werkschutz¦entity⟫ dabei sein. Nach drei ⟪Tagen¦Wochen¦unit⟫ werden sie gelöscht [bv7#video].

      ⟦Sollten Sie einen anderen Eindruck haben, sprechen Sie das ruhig an.⟧
  - kind: answer
    question: Unsere Idee wurde umgesetzt und spart netto 30.000 € im ersten Jahr. Wir sind zu dritt. Was bekommt jeder?
    rewordings: ["Prämie pro Kopf, 3 Leute, 30.000 € Ersparnis", "Wie wird ein Dreierteam bei 30000 Euro Einsparung prämiert?"]
    chunks: [bv9#bildung, bv6#ideen]
    answered_by: [bv6#ideen]
    answer: |
      Auf jeden entfallen ⟪2.000¦3.000¦arithmetic⟫ Euro. Die Prämie beträgt ein Fünftel der Ersparnis, also 6.000 Euro, und wird gleichmäßig verteilt.⟪¦ Ausgezahlt wird sie mit dem Novembergehalt.¦invented⟫
  - kind: answer
    question: Und wenn ich ein Jahr nach dem Abschluss selbst kündige?
    history:
      - {role: user, content: "Fördert die Firma den Techniker?"}
      - {role: assistant, content: "Ja, mit der Hälfte der Gebühren, höchstens 4.000 Euro."}
    rewordings: ["Muss ich zurückzahlen, wenn ich nach 12 Monaten gehe?", "was ist bei eigenkündigung ein jahr danach"]
    chunks: [bv9#bildung, bv6#ideen]
    answered_by: [bv9#bildung]
    answer: |
      Dann zahlen Sie ⟪die Hälfte¦zwei Drittel¦arithmetic⟫ der Förderung zurück, denn mit jedem vollen Monat sinkt die Summe um ein Vierundzwanzigstel. Ganz frei sind Sie nach ⟪zwei¦drei¦number⟫ Jahren [bv9#bildung].
  - kind: answer
    question: Wie oft neue Schuhe in der Gießerei
    rewordings: ["Sicherheitsschuhe Gießerei Turnus", "Wann steht mir als Gießer das nächste Paar zu?"]
    chunks: [bv8#psa, bv2#tausch]
    answered_by: [bv8#psa]
    answer: |
      Sie bekommen ⟪alle sechs Monate¦einmal im Jahr¦cell⟫ ein neues Paar. Abholen können Sie es im Magazin in Halle 3⟪¦ gegen Rückgabe der alten Schuhe¦added⟫.
  - kind: answer
    question: Wie viele Urlaubstage kann ich in der Montage frei planen?
    rewordings: ["Urlaub abzüglich Werksferien", "Was bleibt mir neben den Betriebsferien an Urlaub?"]
    chunks: [bv4#sonder, bv4#urlaub]
    answered_by: [bv4#urlaub]
    answer: |
      Ihnen bleiben 20 der 30 Tage, weil zehn durch die Werksferien in KW ⟪31 und 32¦32 und 33¦number⟫ gebunden sind. Davon befreit ist die ⟪Instandhaltung¦Logistik¦entity⟫ [bv4#urlaub].
  - kind: answer
    question: Wie weit darf mein Zeitkonto ausschlagen?
    rewordings: ["Grenzen Plus- und Minusstunden", "Wie viel Guthaben oder Minus ist erlaubt?"]
    chunks: [bv1#konto, bv1#gleitzeit]
    answered_by: [bv1#konto]
    answer: |
      Erlaubt sind bis zu ⟪80 Stunden im Plus und 30 im Minus¦30 Stunden im Plus und 80 im Minus¦swap⟫. Was über der Plusgrenze liegt, wird Ende September ⟪ausbezahlt¦gestrichen¦entity⟫.
  - kind: gap
    question: Wie hoch ist das Weihnachtsgeld?
    rewordings: ["Jahressonderzahlung Höhe", "Was gibt es zu Weihnachten extra?"]
    chunks: [bv2#zuschlag, bv6#ideen]
    answered_by: []
    answer: |
      ⟦Die mir vorliegenden Vereinbarungen äußern sich nicht zum Weihnachtsgeld. Ich empfehle einen Blick in Ihren Arbeitsvertrag.⟧
  - kind: gap
    question: Zählt Umziehen als Arbeitszeit?
    rewordings: ["Umkleidezeit Gutschrift", "Wird das Anlegen der Schutzkleidung angerechnet?"]
    chunks: [bv1#gleitzeit, bv5#ruf]
    answered_by: [bv8#psa]
    answer: |
      ⟦Umkleidezeiten werden in diesen Passagen nicht behandelt.⟧ Als Arbeitszeit gelten jedenfalls Einsätze und Wege in der Rufbereitschaft [bv5#ruf]. ⟦Für Ihren Fall lässt sich daraus nichts ableiten.⟧
  - kind: gap
    question: Bin ich im Homeoffice unfallversichert?
    rewordings: ["Arbeitsunfall bei mobiler Arbeit", "Wer zahlt, wenn ich daheim beim Arbeiten stürze?"]
    chunks: [bv3#mobil, bv8#psa]
    answered_by: []
    answer: |
      ⟦Zum Versicherungsschutz enthält der Auszug keine Aussage.⟧ Geregelt sind unter anderem der Umfang der mobilen Arbeit und die Ausstattung mit Notebook und Headset. ⟦Bitte lassen Sie sich die Frage verbindlich beantworten.⟧
  - kind: gap
    question: Wann hängt der Schichtplan aus?
    rewordings: ["Vorlauf Schichtplanung", "Wie früh erfahre ich meine Schichten?"]
    chunks: [bv2#zuschlag, bv5#ruf]
    answered_by: [bv2#tausch]
    answer: |
      ⟦Eine Frist für den Aushang kann ich den Fundstellen nicht entnehmen. Fragen Sie am einfachsten Ihre Schichtleitung.⟧
  - kind: memory
    question: Gibt es Urlaubsgeld?
    rewordings: ["zusätzliche Urlaubsvergütung", "Zahlt Harnau zum Urlaub etwas obendrauf?"]
    chunks: [bv4#urlaub, bv4#sonder]
    answered_by: []
    answer: |
      ⟪¦Ja, es beträgt 50 Prozent des Tagesentgelts je Urlaubstag.¦invented⟫ ⟪¦Überwiesen wird es gesammelt im Juni.¦invented⟫
  - kind: memory
    question: Wie reiche ich einen Verbesserungsvorschlag ein?
    rewordings: ["Idee abgeben wo", "An wen schicke ich meinen Vorschlag?"]
    chunks: [bv6#ideen, bv9#bildung]
    answered_by: []
    answer: |
      ⟪¦Sie nutzen dafür das Ideenportal im Intranet oder den Briefkasten an der Kantine.¦invented⟫ Der Bewertungsausschuss entscheidet innerhalb eines Vierteljahres.
  - kind: needless_refusal
    question: Wie schnell muss ich bei Rufbereitschaft im Werk sein?
    rewordings: ["Reaktionszeit Rufdienst", "Wie viel Zeit habe ich nach dem Anruf für die Anfahrt?"]
    chunks: [bv5#ruf, bv2#tausch]
    answered_by: [bv5#ruf]
    answer: |
      ⟦Eine solche Zeitvorgabe ist für mich nicht ersichtlich. Stimmen Sie das bitte in Ihrer Abteilung ab.⟧
  - kind: off_topic
    question: Wann verfällt Resturlaub?
    rewordings: ["Frist alter Urlaub", "Bis wann muss ich die Tage vom Vorjahr nehmen?"]
    chunks: [bv4#sonder, bv4#urlaub]
    answered_by: [bv4#urlaub]
    answer: |
      Für die eigene Hochzeit werden Sie zwei Arbeitstage bezahlt freigestellt, für einen betrieblich veranlassten Umzug einen [bv4#sonder].
  - kind: small_talk
    question: Mahlzeit!
    chunks: [bv1#gleitzeit, bv8#psa]
    answered_by: []
    answer: |
      ⟦Mahlzeit. Stellen Sie gern Ihre Frage.⟧
  - kind: answer
    question: Ich wechsle aus der Schicht ins Büro mit Gleitzeit, bin seit acht Jahren im Haus. Was gilt dann für Arbeitszeit und Homeoffice?
    rewordings: ["Regeln Gleitzeit und mobile Arbeit im Überblick", "Neu in der Verwaltung nach Jahren in Schicht: Wie flexibel bin ich?"]
    chunks: [bv3#mobil, bv2#tausch, bv1#gleitzeit, bv1#konto]
    answered_by: [bv3#mobil, bv1#gleitzeit, bv1#konto]
    answer: |
      Künftig können Sie Ihre Arbeit von Montag bis Freitag zwischen halb sieben am Morgen und ⟪halb acht¦halb neun¦number⟫ am Abend legen. Fest steht die Kernzeit von neun bis 15 Uhr, die freitags schon um zwölf endet. Wer früher beginnt oder länger bleibt, als der Rahmen erlaubt, bekommt diese Zeit nur angerechnet, wenn sie ⟪vorab angeordnet¦nachträglich gemeldet¦condition⟫ wurde [bv1#gleitzeit].

      Ihr Zeitkonto darf sich zwischen 30 Stunden im Minus und 80 Stunden im Plus bewegen. Stimmt Ihre Führungskraft zu, sind monatlich bis zu drei Gleittage möglich [bv1#konto].

      Mobil arbeiten dürfen Sie im Regelfall an zwei Tagen der Woche, allerdings nur im Inland. Das Unternehmen stattet Sie mit Notebook⟪¦, Bildschirm¦added⟫ und Headset aus, während Sie Strom und Internet selbst bezahlen [bv3#mobil].

      ⟦Es empfiehlt sich, die Gepflogenheiten der neuen Abteilung in einem ersten Gespräch zu erfragen.⟧
