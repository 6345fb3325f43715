language: de
about: Customer service pages of an invented municipal utility (Stadtwerke Orlenbach); friendly, formal address, bold figures, citations as [1]
chunks:
  strom: |
    Stromtarife ab 01.01.2026 (Bruttopreise)
    | Tarif | Arbeitspreis | Grundpreis je Monat | Erstlaufzeit |
    |---|---|---|---|
    | OrlenBasis | 38,40 ct/kWh | 11,50 € | keine |
    | OrlenFix | 32,00 ct/kWh | 13,00 € | 24 Monate |
    | OrlenNatur | 34,50 ct/kWh | 12,00 € | 12 Monate |
    OrlenNatur stammt vollständig aus Wasserkraft.
  wasser: |
    Trinkwasser nach Versorgungszone
    | Zone | Härte | Härtebereich | Herkunft |
    |---|---|---|---|
    | Altstadt | 16,2 °dH | hart | Brunnen Erlengrund |
    | Sonnhalde | 7,8 °dH | weich | Talsperre Orle |
    | Weststadt | 12,6 °dH | mittel | Mischwasser |
    Der Mengenpreis beträgt in allen Zonen 2,35 € je Kubikmeter.
  umzug: |
    Umzug
    Ein Umzug ist spätestens zehn Werktage vor der Schlüsselübergabe mitzuteilen. Anzugeben sind Vertragskontonummer, neue Anschrift und Übergabedatum. Der Zählerstand kann bis sieben Tage nach der Übergabe nachgereicht werden. Innerhalb des Netzgebiets wird der Vertrag zu unveränderten Bedingungen an der neuen Anschrift fortgeführt.
  kuendigung: |
    Kündigung
    Die Grundversorgung OrlenBasis kann jederzeit mit einer Frist von zwei Wochen gekündigt werden. Für OrlenFix und OrlenNatur gilt eine Frist von einem Monat, erstmals zum Ende der Erstlaufzeit. Die Kündigung bedarf der Textform. Bei Preisänderungen besteht ein Sonderkündigungsrecht zum Tag des Wirksamwerdens.
  abschlag: |
    Abschläge
    Erhoben werden elf Abschläge von Februar bis Dezember, fällig jeweils am 5. des Monats. Im Kundenportal kann der Abschlag beliebig erhöht oder um höchstens 15 % gesenkt werden. Eine weitergehende Senkung setzt einen aktuellen Zählerstand voraus und erfolgt ausschließlich über den Kundenservice.
  rechnung: |
    Jahresabrechnung
    Die Jahresabrechnung wird in der zweiten Januarhälfte versandt. Guthaben werden binnen 14 Tagen auf das hinterlegte Konto erstattet. Nachzahlungen sind drei Wochen nach Zugang fällig. Auf Wunsch erstellen die Stadtwerke eine Zwischenabrechnung; hierfür werden 9,50 € je Zähler berechnet.
  ablesung: |
    Ablesung
    Zählerstände sind jährlich zwischen dem 10. und 31. Dezember per Portal oder Ablesekarte zu melden. Nachkommastellen werden nicht übermittelt. Liegt kein Stand vor, wird der Verbrauch auf Grundlage des Vorjahres geschätzt. Bei intelligenten Messsystemen entfällt die Meldung durch den Kunden.
  sperre: |
    Zahlungsverzug
    Je Mahnung werden 2,50 € berechnet. Eine Unterbrechung der Versorgung ist ab einem Rückstand von 100 € zulässig und wird acht Werktage vorher brieflich angekündigt. Sie kann durch eine zinsfreie Ratenvereinbarung über sechs bis 18 Monate abgewendet werden. Die Wiederherstellung kostet 64 €.
  gasgeruch: |
    Verhalten bei Gasgeruch
    1. Keine Flammen entzünden, keine Schalter betätigen.
    2. Fenster und Türen öffnen.
    3. Hauptabsperrhahn schließen.
    4. Mitbewohner durch Klopfen warnen, nicht klingeln, und das Haus verlassen.
    5. Von draußen den Entstördienst anrufen. Er ist rund um die Uhr besetzt; der Einsatz ist kostenlos.
  wallbox: |
    Wallboxen
    Ladeeinrichtungen bis einschließlich 11 kW sind vor Inbetriebnahme anzumelden, leistungsstärkere bedürfen der Genehmigung. Den Antrag stellt ein eingetragener Elektrofachbetrieb. Kunden im Tarif OrlenNatur erhalten einmalig 150 € Zuschuss, sofern die Rechnung innerhalb von drei Monaten nach der Installation eingereicht wird.
  balkon: |
    Steckersolargeräte
    Zulässig sind Geräte mit einer Wechselrichterleistung bis 800 Watt je Wohnung. Eine Anmeldung bei den Stadtwerken ist nicht erforderlich. Zähler ohne Rücklaufsperre werden unentgeltlich ausgetauscht. Für Strom, der aus Steckersolargeräten in das öffentliche Netz fließt, wird keine Vergütung gezahlt.
  zentrum: |
    Kundenzentrum
    Das Kundenzentrum am Mühlentor 4 ist montags bis mittwochs von 8 bis 16 Uhr, donnerstags von 8 bis 18 Uhr und freitags von 8 bis 12 Uhr geöffnet. Bareinzahlungen sind am Kassenautomaten im Foyer möglich. Energieberatungen finden nur nach Terminvereinbarung statt.
cases:
  - kind: answer
    question: Was zahle ich im Jahr mit OrlenFix bei 2500 kWh?
    rewordings: ["Jahreskosten OrlenFix 2.500 kWh", "Wir brauchen 2500 Kilowattstunden, wie teuer wird der Fix-Tarif jährlich?"]
    chunks: [abschlag, strom]
    answered_by: [strom]
    answer: |
      ⟦Das rechne ich Ihnen gern aus:⟧

      - **Verbrauch:** 2.500 kWh × 32 Cent = 800 € [2]
      - **Grundpreis:** 12 × 13 € = 156 € [2]

      Unterm Strich kommen Sie auf **⟪956 €¦965 €¦arithmetic⟫ brutto** im Jahr. Dabei binden Sie sich zunächst für ⟪zwei Jahre¦ein Jahr¦cell⟫ [2].
  - kind: answer
    question: Ist das Wasser auf der Sonnhalde sehr kalkhaltig? Muss die Spülmaschine einstellen.
    rewordings: ["Wasserhärte Sonnhalde", "Haben wir in der Sonnhalde hartes Wasser?"]
    chunks: [wasser, ablesung]
    answered_by: [wasser]
    answer: |
      Nein, bei Ihnen fließt **weiches Wasser** mit ⟪7,8¦12,6¦cell⟫ °dH aus dem Hahn [1]. Es kommt aus ⟪der Talsperre Orle¦dem Brunnen Erlengrund¦entity⟫ [1]. ⟦Für die passende Stufe lohnt ein Blick in die Anleitung Ihres Geräts.⟧
  - kind: answer
    question: wir ziehen innerhalb vom netzgebiet um, was muss ich tun
    rewordings: ["Wie melde ich einen Umzug im Netzgebiet?", "Neue Wohnung, gleiches Netzgebiet: Was brauchen Sie von mir?"]
    chunks: [kuendigung, umzug, ablesung]
    answered_by: [umzug]
    answer: |
      ⟦Alles Gute fürs neue Zuhause!⟧ Ihr Vertrag zieht einfach mit, an den Konditionen ändert sich nichts [2].

      1. Geben Sie uns mindestens **zehn ⟪Werktage¦Kalendertage¦unit⟫** vor der Schlüsselübergabe Bescheid.
      2. Nennen Sie dabei Ihre Vertragskontonummer, die neue Adresse⟪¦, den Namen des Nachmieters¦added⟫ und den Tag der Übergabe.
      3. Für den Zählerstand haben Sie danach noch eine Woche Zeit [2].
  - kind: answer
    question: Kann ich meinen Abschlag online auf 90 Euro runtersetzen?
    rewordings: ["Abschlag im Portal auf 90 € senken möglich?", "Ich möchte nur noch 90 € monatlich zahlen, geht das übers Internet?"]
    background: ['{"tarif": "OrlenNatur", "abschlag_eur": 120}']
    chunks: [rechnung, abschlag]
    answered_by: [abschlag]
    answer: |
      ⟪Nein, online geht das leider nicht.¦Ja, das geht online.¦yesno⟫ Das Portal erlaubt bis zu 15 % weniger, bei Ihren derzeit 120 € also eine Senkung auf **⟪102 €¦105 €¦arithmetic⟫** [2]. Für einen niedrigeren Betrag wenden Sie sich bitte mit einem aktuellen Zählerstand an den Kundenservice [2].
  - kind: answer
    question: Was macht man, wenn es im Keller nach Gas riecht?
    rewordings: ["Gasgeruch was tun", "Wie verhalte ich mich bei Verdacht auf ein Gasleck?"]
    chunks: [gasgeruch, zentrum]
    answered_by: [gasgeruch]
    answer: |
      ⟦**Bitte bewahren Sie Ruhe und gehen Sie so vor:**⟧

      1. Finger weg von Feuer und Lichtschaltern.
      2. Lüften Sie über Fenster und Türen.
      3. Drehen Sie den Haupthahn zu.
      4. Warnen Sie die anderen im Haus, indem Sie ⟪klopfen statt klingeln¦klingeln statt klopfen¦swap⟫.
      5. ⟪Gehen Sie ins Freie und rufen Sie erst dann den Entstördienst an¦Rufen Sie den Entstördienst an und gehen Sie erst dann ins Freie¦order⟫.

      Dort erreichen Sie Tag und Nacht jemanden, und es kostet Sie nichts.
  - kind: answer
    question: Brauche ich für eine 11-kW-Wallbox eine Genehmigung?
    rewordings: ["wallbox 11kw genehmigungspflichtig?", "Müssen die Stadtwerke meiner Ladestation mit 11 kW zustimmen?"]
    chunks: [balkon, wallbox, strom]
    answered_by: [wallbox]
    answer: |
      Nein, bei 11 kW genügt eine **Anmeldung**, ⟪bevor¦nachdem¦order⟫ Sie die Box in Betrieb nehmen. Das übernimmt ein eingetragener Elektrofachbetrieb [2].

      ⟦Übrigens:⟧ ⟪Mit OrlenNatur¦In jedem unserer Stromtarife¦condition⟫ bekommen Sie 150 € dazu, wenn Sie die Rechnung binnen drei Monaten nach dem Einbau vorlegen [2].
  - kind: answer
    question: Ich bin 240 € im Rückstand und habe Angst vor einer Sperre. Wie kann ich die verhindern?
    rewordings: ["Stromsperre abwenden bei 240 Euro Schulden", "Kann 240 € nicht auf einmal zahlen, was tun, damit nicht abgestellt wird?"]
    chunks: [sperre, abschlag, zentrum]
    answered_by: [sperre]
    answer: |
      ⟦Ich verstehe, dass Sie das belastet.⟧ Mit einer **Ratenvereinbarung** lässt sich die Sperre vermeiden. Sie zahlen dann ⟪ohne Zinsen¦mit geringen Zinsen¦negation⟫ über sechs bis 18 Monate ab, bei zwölf Raten wären das je 20 €. Unangekündigt wird nicht abgestellt: Sie erhalten acht Werktage vorher einen Brief⟪¦ und einen Anruf¦added⟫. ⟦Melden Sie sich am besten noch heute.⟧
  - kind: answer
    question: Und wenn ich das vergesse?
    history:
      - {role: user, content: "Bis wann muss ich den Zählerstand melden?"}
      - {role: assistant, content: "Bis zum 31. Dezember."}
    rewordings: ["Was passiert ohne Meldung?", "und falls ich die frist verpasse"]
    chunks: [rechnung, ablesung]
    answered_by: [ablesung]
    answer: |
      Dann rechnen wir mit einem Schätzwert, der sich ⟪an Ihrem Vorjahresverbrauch¦am Verbrauch vergleichbarer Haushalte¦entity⟫ orientiert. ⟪¦Für die Schätzung fällt eine Pauschale von 9,50 € an. ¦invented⟫Haben Sie ein intelligentes Messsystem, brauchen Sie ohnehin nichts zu melden.
  - kind: answer
    question: Wann bekomme ich mein Guthaben?
    rewordings: ["Rückzahlung Jahresabrechnung wann", "Habe zu viel gezahlt, wie schnell ist das Geld zurück?"]
    chunks: [rechnung, abschlag]
    answered_by: [rechnung]
    answer: |
      Die Abrechnung geht in der ⟪zweiten¦ersten¦number⟫ Januarhälfte an Sie heraus. Zu viel Gezahltes überweisen wir innerhalb von **⟪zwei¦drei¦cell⟫ Wochen** auf Ihr hinterlegtes Konto [1].
  - kind: answer
    question: Reicht eine Kündigung von OrlenBasis per Telefon?
    rewordings: ["Grundversorgung telefonisch kündigen?", "Kann ich einfach anrufen, um OrlenBasis zu beenden?"]
    chunks: [umzug, kuendigung]
    answered_by: [kuendigung]
    answer: |
      Nein, Sie ⟪müssen¦können freiwillig¦modality⟫ in **Textform** kündigen. Möglich ist das zu jedem Zeitpunkt, die Frist liegt bei ⟪14 Tagen¦einem Monat¦cell⟫.
  - kind: answer
    question: Kriege ich Geld für den Überschuss von meinem Balkonkraftwerk?
    rewordings: ["Einspeisevergütung Steckersolar", "Wird eingespeister Balkonstrom bezahlt?"]
    chunks: [wallbox, balkon]
    answered_by: [balkon]
    answer: |
      Leider nicht, was ins Netz geht, bleibt unbezahlt [2]. Dafür müssen Sie das Gerät bei uns ⟪gar nicht¦nur kurz¦negation⟫ anmelden. Fehlt Ihrem Zähler die Rücklaufsperre, wechseln wir ihn gratis⟪¦ innerhalb von vier Wochen¦added⟫ [2].
  - kind: answer
    question: Unterschied Basis und Natur?
    rewordings: ["Bitte OrlenBasis mit OrlenNatur vergleichen", "Was ist bei OrlenNatur anders als im Basistarif?"]
    chunks: [strom, kuendigung]
    answered_by: [strom, kuendigung]
    answer: |
      | | OrlenBasis | OrlenNatur |
      |---|---|---|
      | Kilowattstunde | 38,40 ct | ⟪34,50¦32,00¦cell⟫ ct |
      | Grundpreis monatlich | 11,50 € | 12,00 € |
      | Mindestbindung | keine | ein Jahr |
      | Kündigungsfrist | zwei Wochen | ein Monat |

      Mit OrlenNatur beziehen Sie ausschließlich Strom aus ⟪Wasserkraft¦Windkraft¦entity⟫. ⟦Soll ich beide für Ihren Verbrauch durchrechnen?⟧
  - kind: answer
    question: Kann ich Donnerstag um 17 Uhr noch vorbeikommen?
    rewordings: ["Kundenzentrum donnerstags 17 Uhr offen?", "Schaffe es am Donnerstag erst um fünf, ist da noch jemand?"]
    chunks: [zentrum, sperre]
    answered_by: [zentrum]
    answer: |
      Ja, donnerstags sind wir am Mühlentor ⟪4¦14¦number⟫ bis 18 Uhr für Sie da. Für eine Energieberatung ⟪brauchen Sie allerdings einen¦brauchen Sie auch keinen¦negation⟫ Termin.
  - kind: gap
    question: Was kostet eine Zwischenabrechnung?
    rewordings: ["Gebühr Zwischenrechnung", "Muss ich für eine unterjährige Abrechnung zahlen, und wie viel?"]
    chunks: [abschlag, ablesung]
    answered_by: [rechnung]
    answer: |
      ⟦Einen Preis für Zwischenabrechnungen finde ich in den vorliegenden Auszügen nicht. Bitte fragen Sie dazu kurz beim Kundenservice nach.⟧
  - kind: gap
    question: Wie viel Nitrat ist im Wasser der Altstadt?
    rewordings: ["Nitratwert Altstadt", "Wie hoch ist die Nitratbelastung im Altstädter Leitungswasser?"]
    chunks: [wasser, zentrum]
    answered_by: []
    answer: |
      ⟦Nitratwerte liegen mir leider nicht vor.⟧ Die Altstadt wird aus dem Brunnen Erlengrund versorgt, das Wasser ist mit 16,2 °dH hart [1]. ⟦Erkundigen Sie sich am besten nach einer vollständigen Analyse.⟧
  - kind: gap
    question: Wie teuer ist das Entsperren?
    rewordings: ["Kosten Wiederanschluss nach Sperre", "Was zahle ich, damit der Strom wieder angestellt wird?"]
    chunks: [zentrum, rechnung]
    answered_by: [sperre]
    answer: |
      ⟦Diesen Betrag kann ich Ihnen anhand meiner Unterlagen nicht nennen.⟧ Falls Sie bar zahlen möchten: Im Foyer des Kundenzentrums steht ein Kassenautomat [1].
  - kind: gap
    question: Gibt es einen Wärmepumpentarif?
    rewordings: ["Heizstrom für Wärmepumpe im Angebot?", "Bekomme ich für meine Wärmepumpe günstigeren Strom?"]
    chunks: [strom, wallbox]
    answered_by: []
    answer: |
      ⟦Zu Wärmepumpen sagen meine Quellen nichts.⟧ Den niedrigsten Arbeitspreis der drei aufgeführten Tarife hat **OrlenFix** mit 32 Cent [1]. ⟦Ob es weitere Angebote gibt, klären Sie am besten persönlich.⟧
  - kind: memory
    question: Wie oft wird der Wasserzähler getauscht?
    rewordings: ["Wechselintervall Wasseruhr", "Nach wie vielen Jahren kommt ein neuer Wasserzähler?"]
    chunks: [ablesung, wasser]
    answered_by: []
    answer: |
      ⟪¦Wasserzähler werden alle sechs Jahre gewechselt, weil dann die Eichung abläuft.¦invented⟫ ⟪¦Den Termin kündigen wir per Postkarte an.¦invented⟫
  - kind: memory
    question: Gibt es einen Neukundenbonus?
    rewordings: ["Prämie beim Wechsel zu Ihnen?", "bonus für neue stromkunden"]
    chunks: [strom, kuendigung]
    answered_by: []
    answer: |
      ⟦Schön, dass Sie sich für uns interessieren!⟧ ⟪¦Bei OrlenFix schreiben wir Ihnen mit der ersten Jahresrechnung **75 €** gut.¦invented⟫
  - kind: needless_refusal
    question: An welchem Tag ist der Abschlag fällig?
    rewordings: ["Fälligkeit Abschlag", "Zum Wievielten muss ich monatlich zahlen?"]
    chunks: [rechnung, abschlag]
    answered_by: [abschlag]
    answer: |
      ⟦Zum Fälligkeitstag habe ich leider keine Angabe gefunden. Schauen Sie bitte in Ihre Vertragsunterlagen.⟧
  - kind: off_topic
    question: Was kostet der Kubikmeter Wasser?
    rewordings: ["Wasserpreis pro m³", "Wie viel berechnen Sie für 1000 Liter Trinkwasser?"]
    chunks: [wasser, strom]
    answered_by: [wasser]
    answer: |
      Die Wasserhärte hängt von der Zone ab: Die Altstadt hat hartes, die Weststadt mittelhartes und die Sonnhalde weiches Wasser [1].
  - kind: small_talk
    question: Vielen Dank, das war alles.
    chunks: [zentrum, umzug]
    answered_by: []
    answer: |
      ⟦Sehr gern! Ich wünsche Ihnen einen angenehmen Tag.⟧
  - kind: answer
    question: Ich habe zum ersten Mal einen eigenen Stromvertrag und blicke nicht durch. Wie läuft das übers Jahr mit Zahlen, Ablesen und Abrechnen?
    rewordings: ["Jahresablauf Abschlag, Zählerstand, Rechnung erklärt", "Können Sie mir als Neuling erklären, wann ich was zahlen und melden muss?"]
    chunks: [rechnung, zentrum, abschlag, ablesung]
    answered_by: [rechnung, abschlag, ablesung]
    answer: |
      ⟦Kein Grund zur Sorge. Gehen wir das Jahr einmal gemeinsam durch.⟧

      ⟦**Laufende Zahlungen**⟧
      Sie zahlen elfmal im Jahr einen Abschlag, immer zum 5. des Monats. Nur der ⟪Januar¦Dezember¦entity⟫ bleibt frei. Kommt Ihnen der Betrag zu niedrig vor, setzen Sie ihn im Portal einfach so weit herauf, wie Sie möchten [3].

      ⟦**Der Blick auf den Zähler**⟧
      Vom 10. Dezember bis Silvester teilen Sie uns den Stand mit, online oder mit der Ablesekarte. Die Ziffern hinter dem Komma ⟪lassen Sie weg¦geben Sie bitte mit an¦negation⟫. Mit einem intelligenten Messsystem können Sie sich diesen Schritt sparen [4].

      ⟦**Die Abrechnung**⟧
      In der zweiten Hälfte des Januars verschicken wir die Jahresrechnung. Haben Sie zu viel gezahlt, bekommen Sie das Geld binnen zwei Wochen zurück. Fehlt noch etwas, haben Sie ab Erhalt ⟪drei¦sechs¦number⟫ Wochen Zeit, es auszugleichen [1].

      ⟦Eine Erinnerung im Kalender schadet sicher nicht. Möchten Sie zu einem der Punkte mehr wissen?⟧
