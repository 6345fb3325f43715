language: de
about: Service pages of the citizens' office of an invented town (Bad Wellerode); very formal official voice, footnote citations as [^1]
chunks:
  anmeldung: |
    Wohnsitz anmelden
    Wer eine Wohnung bezieht, hat sich innerhalb von zwei Wochen nach dem Einzug persönlich anzumelden. Vorzulegen sind der Personalausweis oder Reisepass und die Wohnungsgeberbestätigung. Der Mietvertrag ersetzt die Bestätigung nicht. Bei Familien genügt die Vorsprache einer volljährigen Person mit den Ausweisen aller Zuziehenden. Die Anmeldung ist gebührenfrei.
  abmeldung: |
    Wohnsitz abmelden
    Eine Abmeldung ist nur bei Wegzug ins Ausland oder Aufgabe einer Nebenwohnung erforderlich. Sie ist frühestens eine Woche vor und spätestens zwei Wochen nach dem Auszug vorzunehmen. Die Abmeldung kann schriftlich unter Beifügung einer Ausweiskopie erfolgen. Die Abmeldebestätigung wird gebührenfrei übersandt.
  dokumente: |
    Gebühren und Bearbeitungszeiten
    | Dokument | unter 24 Jahren | ab 24 Jahren | Dauer |
    |---|---|---|---|
    | Personalausweis | 27,60 € | 46,00 € | 3 Wochen |
    | Vorläufiger Personalausweis | 10,00 € | 10,00 € | sofort |
    | Reisepass | 37,50 € | 70,00 € | 6 Wochen |
    | Reisepass im Expressverfahren | 69,50 € | 102,00 € | 4 Werktage |
    Die Gebühr ist bei Antragstellung zu entrichten.
  foto: |
    Lichtbilder
    Lichtbilder für Ausweisdokumente werden ausschließlich digital angenommen. Sie können am Terminal im Wartebereich für 6,00 € erstellt oder von einem zertifizierten Fotostudio übermittelt werden. Das Terminal ist für Kinder unter sechs Jahren nicht geeignet. Ausdrucke werden am Terminal nicht ausgegeben.
  abholung: |
    Abholung von Dokumenten
    Fertige Ausweise und Pässe werden ohne Termin an Schalter 7 ausgegeben. Das bisherige Dokument ist mitzubringen und wird auf Wunsch entwertet zurückgegeben. Bevollmächtigte benötigen eine schriftliche Vollmacht und ihren eigenen Ausweis. Nicht abgeholte Dokumente werden nach zwölf Monaten vernichtet.
  kinder: |
    Dokumente für Minderjährige
    Das Kind muss bei der Antragstellung unabhängig vom Alter anwesend sein. Bei gemeinsamer Sorge genügt die Begleitung durch einen Elternteil, wenn die schriftliche Zustimmung und eine Ausweiskopie des anderen vorliegen. Beim Erstantrag ist die Geburtsurkunde vorzulegen. Fingerabdrücke werden ab sechs Jahren erfasst.
  zeugnis: |
    Führungszeugnis
    Der Antrag kann ab 14 Jahren gestellt werden; eine Vertretung durch Bevollmächtigte ist ausgeschlossen. Die Gebühr beträgt 13,00 €. Für ein erweitertes Führungszeugnis ist die schriftliche Aufforderung der verlangenden Stelle vorzulegen. Ehrenamtlich Tätige sind bei Nachweis von der Gebühr befreit. Der Versand dauert etwa zwei Wochen.
  parken: |
    Bewohnerparkausweis
    <table><tr><th>Zone</th><th>1 Jahr</th><th>2 Jahre</th></tr><tr><td>A Kurviertel</td><td>120 €</td><td>220 €</td></tr><tr><td>B Bahnhof</td><td>90 €</td><td>165 €</td></tr><tr><td>C Gerberau</td><td>60 €</td><td>110 €</td></tr></table>
    Berechtigt ist, wer in der Zone mit Hauptwohnsitz gemeldet ist und über keinen privaten Stellplatz verfügt. Je Person wird ein Ausweis erteilt. Ein Anspruch auf einen freien Parkplatz entsteht dadurch nicht.
  hund: |
    Hundesteuer
    Hunde sind binnen eines Monats nach Aufnahme in den Haushalt anzumelden. Die Steuer beträgt jährlich 84 € für den ersten und 132 € für jeden weiteren Hund. Hunde aus dem städtischen Tierheim sind für zwölf Monate, Assistenzhunde dauerhaft befreit. Fälligkeitstermin ist der 1. Juli.
  beglaubigung: |
    Amtliche Beglaubigungen
    Kopien werden beglaubigt, wenn das Original von einer Behörde stammt oder die Kopie einer Behörde vorgelegt werden soll. Die Gebühr beträgt 4,00 € für die erste und 1,50 € für jede weitere Seite. Geburts-, Ehe- und Sterbeurkunden werden nicht beglaubigt; neue Ausfertigungen erteilt das Standesamt.
  fund: |
    Fundbüro
    Fundsachen im Wert von mehr als 10 € sind unverzüglich anzuzeigen. Sie werden sechs Monate verwahrt. Meldet sich der Eigentümer nicht, kann der Finder die Sache beanspruchen; ausgenommen sind Schlüssel und Datenträger. Übrige Gegenstände werden jährlich im Oktober auf dem Bauhof versteigert.
  termine: |
    Termine und Zahlung
    Vorsprachen erfolgen nach Terminbuchung. Tagesaktuelle Termine werden montags bis freitags um 7:30 Uhr freigeschaltet. Mittwochs von 8 bis 12 Uhr ist eine Vorsprache ohne Termin möglich. Bei mehr als zehn Minuten Verspätung verfällt der Termin. Gezahlt werden kann mit Debit- oder Kreditkarte; Bargeld wird nicht angenommen.
cases:
  - kind: answer
    question: Wir sind letzte Woche als vierköpfige Familie hergezogen. Wie läuft die Anmeldung, müssen alle mit?
    rewordings: ["Familie anmelden nach Zuzug, Ablauf und Unterlagen", "Kann ich meine Frau und die Kinder allein mit anmelden?"]
    chunks: [abmeldung, anmeldung, termine]
    answered_by: [anmeldung, termine]
    answer: |
      ⟦Seien Sie herzlich willkommen.⟧ Es ist nicht erforderlich, dass die gesamte Familie erscheint. Ein erwachsenes Familienmitglied kann die Angelegenheit für alle erledigen, und zwar binnen ⟪14 Tagen¦eines Monats¦number⟫ ab dem Einzug.[^2]

      ⟦Ich darf Sie bitten, Folgendes bereitzuhalten:⟧

      - die Ausweise oder Pässe aller vier Personen,
      - die Bestätigung Ihres Wohnungsgebers⟪; der Mietvertrag allein reicht nicht aus¦ oder ersatzweise den Mietvertrag¦condition⟫.[^2]

      Kosten entstehen Ihnen nicht. Bitte buchen Sie vorab einen Termin oder nutzen Sie die offene Sprechzeit am ⟪Mittwochvormittag¦Donnerstagvormittag¦entity⟫.[^3]

      ⟦Für Rückfragen stehe ich Ihnen gern zur Verfügung.⟧
  - kind: answer
    question: Ich fliege in zwei Wochen und mein Pass ist abgelaufen, bin 41. Klappt das noch?
    rewordings: ["Reisepass dringend in 14 Tagen, Alter 41", "Bekomme ich mit 41 binnen zwei Wochen einen neuen Pass?"]
    chunks: [dokumente, foto, abholung]
    answered_by: [dokumente]
    answer: |
      Ja, sofern Sie umgehend das **Expressverfahren** wählen. Dieses nimmt vier Werktage in Anspruch, wohingegen Sie auf einen regulären Pass ⟪sechs¦drei¦cell⟫ Wochen warten müssten. Die Gebühr beläuft sich in Ihrem Fall auf ⟪102,00 €¦69,50 €¦cell⟫ und wird bereits mit dem Antrag fällig.[^1] ⟦Ich rate Ihnen, nicht länger zuzuwarten.⟧
  - kind: answer
    question: Perso mit 19, Foto mache ich bei euch. Was kostet das zusammen?
    rewordings: ["Gesamtkosten Personalausweis und Terminalfoto unter 24", "Bin 19, wie teuer ist der Ausweis samt Bild vor Ort?"]
    chunks: [foto, termine, dokumente]
    answered_by: [foto, dokumente]
    answer: |
      Insgesamt sind **⟪33,60 €¦32,60 €¦arithmetic⟫** zu entrichten: 27,60 € für den Ausweis[^3] sowie 6,00 € für die Aufnahme.[^1] Bitte führen Sie eine Debit- oder Kreditkarte mit, da eine Barzahlung ⟪nicht¦nur bis 20 €¦condition⟫ möglich ist.[^2]
  - kind: answer
    question: Kann mein Mann meinen Pass abholen?
    rewordings: ["Passabholung durch Ehepartner", "Darf jemand anderes mein fertiges Dokument mitnehmen?"]
    chunks: [zeugnis, abholung]
    answered_by: [abholung]
    answer: |
      Ja, dies ist möglich. Ihr Ehemann legt hierzu eine ⟪schriftliche¦notariell beglaubigte¦added⟫ Vollmacht, seinen eigenen Ausweis sowie Ihren bisherigen Pass vor. Er kann sich ohne Termin unmittelbar an Schalter ⟪7¦2¦number⟫ begeben.
  - kind: answer
    question: Muss unser Baby für den ersten Pass wirklich mitkommen? Mein Partner (gemeinsames Sorgerecht) kann auch nicht.
    rewordings: ["Erster Pass Säugling, nur ein Elternteil hat Zeit", "Wer muss beim Passantrag für ein Baby anwesend sein?"]
    chunks: [kinder, foto, dokumente]
    answered_by: [kinder]
    answer: |
      ⟪Ja, auch Säuglinge müssen zugegen sein.¦Nein, Säuglinge müssen nicht zugegen sein.¦yesno⟫ Ihr Partner darf hingegen fernbleiben, wenn Sie seine schriftliche Einwilligung nebst einer Kopie seines Ausweises beibringen. Da es sich um den ersten Antrag handelt, wird ferner die Geburtsurkunde ⟪¦samt Vaterschaftsanerkennung ¦added⟫benötigt.[^1]

      ⟦Gestatten Sie mir noch einen Hinweis zum Foto:⟧ Unser Terminal eignet sich erst für Kinder ab ⟪sechs¦drei¦number⟫ Jahren. Lassen Sie das Bild daher von einem zertifizierten Studio anfertigen und digital übermitteln.[^2]
  - kind: answer
    question: Brauche als ehrenamtlicher Jugendtrainer ein erweitertes Führungszeugnis, der Verein will das. Kostet das was?
    rewordings: ["Führungszeugnis Ehrenamt Gebühr", "Muss ich fürs erweiterte Zeugnis zahlen, wenn ich unbezahlt im Verein helfe?"]
    chunks: [beglaubigung, zeugnis]
    answered_by: [zeugnis]
    answer: |
      Nein. Weisen Sie Ihr Ehrenamt nach, so entfällt die Gebühr von ⟪13,00 €¦4,00 €¦cell⟫. Das Aufforderungsschreiben des Vereins ⟪ist zwingend vorzulegen¦können Sie auf Wunsch beifügen¦modality⟫. Rechnen Sie mit rund zwei Wochen, bis das Zeugnis eintrifft.[^2]
  - kind: answer
    question: Lohnt sich der Parkausweis für zwei Jahre?
    rewordings: ["Ersparnis Zweijahres-Parkausweis in meiner Zone", "Ein oder zwei Jahre Bewohnerparken, was ist günstiger?"]
    background: ['{"hauptwohnsitz": "Gleisstraße 12", "parkzone": "B", "privater_stellplatz": false}']
    chunks: [parken, hund]
    answered_by: [parken]
    answer: |
      In Ihrer Zone B kostet der Zweijahresausweis 165 €, während für zwei Jahresausweise 180 € anfielen. Sie sparen mithin **⟪15 €¦25 €¦arithmetic⟫**. Ein freier Parkplatz wird Ihnen damit ⟪allerdings nicht¦zugleich¦negation⟫ zugesichert.[^1]
  - kind: answer
    question: hundesteuer für 2 hunde
    rewordings: ["Was zahle ich jährlich für zwei Hunde?", "Wir wollen einen Zweithund, wie hoch ist die Steuer dann insgesamt?"]
    chunks: [parken, hund, fund]
    answered_by: [hund]
    answer: |
      Die Jahressteuer beträgt **216 €**, wovon ⟪84 € auf den ersten und 132 € auf den zweiten¦132 € auf den ersten und 84 € auf den zweiten¦swap⟫ Hund entfallen. Zu zahlen ist sie am 1. Juli. Stammt ein Tier aus dem städtischen Tierheim, bleibt es ⟪ein Jahr lang¦dauerhaft¦cell⟫ steuerfrei.
  - kind: answer
    question: Können Sie eine Kopie meiner Geburtsurkunde beglaubigen?
    rewordings: ["Beglaubigung Geburtsurkunde im Bürgeramt", "Wo bekomme ich einen Stempel auf die Kopie der Geburtsurkunde?"]
    chunks: [beglaubigung, kinder]
    answered_by: [beglaubigung]
    answer: |
      ⟦Ich bedaure, Ihnen keine günstigere Auskunft geben zu können.⟧ Geburtsurkunden sind, ebenso wie Ehe- und Sterbeurkunden⟪¦ sowie Schulzeugnisse¦added⟫, von der Beglaubigung ausgenommen. Eine neue Ausfertigung erhalten Sie beim ⟪Standesamt¦Amtsgericht¦entity⟫.[^1]
  - kind: answer
    question: Ich ziehe in eine andere deutsche Stadt. Muss ich meinen Hauptwohnsitz hier abmelden?
    rewordings: ["Abmeldung bei Umzug im Inland nötig?", "Wegzug innerhalb Deutschlands, muss ich noch mal zu Ihnen?"]
    chunks: [anmeldung, abmeldung]
    answered_by: [abmeldung]
    answer: |
      Nein, dessen bedarf es nicht. Abzumelden hat sich lediglich, wer ⟪Deutschland¦das Bundesland¦entity⟫ verlässt oder eine Nebenwohnung aufgibt.⟪¦ Ihre Kfz-Zulassung wird automatisch auf die neue Anschrift umgeschrieben.¦invented⟫
  - kind: answer
    question: Und wenn sich niemand meldet?
    history:
      - {role: user, content: "Ich habe eine teure Armbanduhr gefunden. Muss ich das melden?"}
      - {role: assistant, content: "Ja, Funde im Wert von über 10 € sind unverzüglich anzuzeigen."}
    rewordings: ["Darf ich sie behalten, falls keiner kommt?", "Was geschieht, wenn der Besitzer nicht auftaucht?"]
    chunks: [fund, abholung]
    answered_by: [fund]
    answer: |
      Nach Ablauf von sechs ⟪Monaten¦Wochen¦unit⟫ dürfen Sie die Uhr für sich beanspruchen. Verzichten Sie darauf, gelangt sie in die Versteigerung, die alljährlich im Oktober ⟪auf dem Bauhof¦im Rathaushof¦entity⟫ stattfindet.[^1]
  - kind: answer
    question: Alles ausgebucht!! Wie komme ich kurzfristig dran?
    rewordings: ["keine Termine frei, was tun", "Gibt es eine Möglichkeit, noch diese Woche vorzusprechen?"]
    chunks: [abholung, termine]
    answered_by: [termine]
    answer: |
      ⟦Ihren Unmut kann ich nachvollziehen. Zwei Wege bieten sich an:⟧

      1. Sehen Sie von Montag bis Freitag um ⟪halb acht¦halb sieben¦number⟫ Uhr morgens in die Terminbuchung; dann werden Termine für denselben Tag eingestellt.
      2. Kommen Sie mittwochs zwischen 8 und 12 Uhr ohne Termin.

      Erscheinen Sie zu einem gebuchten Termin bitte pünktlich, denn bei über zehn Minuten Verspätung ist er hinfällig⟪¦ und Sie sind eine Woche für Buchungen gesperrt¦added⟫.
  - kind: answer
    question: Was kostet die Beglaubigung eines fünfseitigen Behördenbescheids?
    rewordings: ["Gebühr 5 Seiten beglaubigen", "Bescheid vom Amt, fünf Seiten, Preis für beglaubigte Kopie?"]
    chunks: [dokumente, beglaubigung]
    answered_by: [beglaubigung]
    answer: |
      Es fallen **⟪10,00 €¦11,50 €¦arithmetic⟫** an. Die erste Seite wird mit 4,00 € berechnet, die vier folgenden mit je ⟪1,50 €¦2,50 €¦number⟫.[^2]
  - kind: answer
    question: Wir wandern nach Norwegen aus. Wann und wie melden wir uns ab?
    rewordings: ["Abmeldung Ausland Frist", "Geht die Abmeldung bei Auswanderung per Brief, und ab wann?"]
    chunks: [abmeldung, anmeldung, hund]
    answered_by: [abmeldung]
    answer: |
      Das Zeitfenster reicht von ⟪einer Woche vor bis zwei Wochen nach¦zwei Wochen vor bis eine Woche nach¦swap⟫ Ihrem Auszug. Persönlich ⟪brauchen Sie nicht zu erscheinen; ein Schreiben mit Ausweiskopie genügt¦müssen Sie dazu in jedem Fall erscheinen¦modality⟫. Die Bestätigung geht Ihnen kostenfrei zu.[^1] ⟦Für Ihren Neubeginn wünsche ich alles Gute.⟧
  - kind: gap
    question: Wie lange ist ein Reisepass gültig?
    rewordings: ["Gültigkeitsdauer Pass", "Nach wie vielen Jahren läuft der neue Pass ab?"]
    chunks: [dokumente, abholung]
    answered_by: []
    answer: |
      ⟦Über die Gültigkeitsdauer geben die mir zugänglichen Seiten keinen Aufschluss.⟧ Die reguläre Bearbeitung eines Reisepasses dauert sechs Wochen.[^1] ⟦Bitte erkundigen Sie sich bei der Antragstellung.⟧
  - kind: gap
    question: Nehmen Sie Papierfotos an?
    rewordings: ["Kann ich ein ausgedrucktes Passbild mitbringen?", "Automatenfoto auf Papier ok?"]
    chunks: [dokumente, kinder]
    answered_by: [foto]
    answer: |
      ⟦Zu den Anforderungen an Lichtbilder liegt mir gegenwärtig keine Information vor. Ich rege an, dies vor Ihrem Besuch telefonisch zu klären.⟧
  - kind: gap
    question: Wie hoch ist das Bußgeld, wenn ich mich zu spät anmelde?
    rewordings: ["Strafe verspätete Anmeldung", "Wohne seit zwei Monaten unangemeldet hier, was kostet mich das?"]
    chunks: [anmeldung, abmeldung]
    answered_by: []
    answer: |
      ⟦Ob und in welcher Höhe ein Bußgeld erhoben wird, vermag ich nicht zu sagen.⟧ Die Frist beträgt zwei Wochen ab Einzug; die Anmeldung selbst kostet nichts.[^1] ⟦Holen Sie diese am besten alsbald nach.⟧
  - kind: gap
    question: Kann ich den Parkausweis bar bezahlen?
    rewordings: ["Barzahlung Bewohnerparken", "Nehmen Sie für den Parkausweis Bargeld?"]
    chunks: [parken, dokumente]
    answered_by: [termine]
    answer: |
      ⟦Die Zahlungsarten sind in den herangezogenen Texten nicht aufgeführt.⟧ Je nach Zone kostet ein Jahresausweis zwischen 60 € und 120 €.
  - kind: memory
    question: Wie hoch ist der Finderlohn?
    rewordings: ["Finderlohn Prozent", "Was steht mir zu, wenn der Besitzer seine Sache abholt?"]
    chunks: [fund, beglaubigung]
    answered_by: []
    answer: |
      ⟪¦Ihnen stehen fünf Prozent des Wertes bis 500 € zu, vom Mehrwert drei Prozent.¦invented⟫ ⟪¦Der Anspruch richtet sich gegen den Eigentümer.¦invented⟫ ⟦Ich danke Ihnen für Ihre Redlichkeit.⟧
  - kind: memory
    question: Gibt es Parkkarten für Besuch?
    rewordings: ["Besucherparkausweis", "Wo können meine Gäste in der Bewohnerzone parken?"]
    chunks: [parken, termine]
    answered_by: []
    answer: |
      ⟪¦Jawohl, Besucherkarten sind im Zehnerblock zu 25 € erhältlich.¦invented⟫ ⟪¦Jede Karte gilt für einen Kalendertag.¦invented⟫
  - kind: needless_refusal
    question: Bis wann muss ich meinen neuen Hund anmelden?
    rewordings: ["Anmeldefrist Hund", "Welpe ist seit gestern da, wie viel Zeit habe ich für die Meldung?"]
    chunks: [anmeldung, hund]
    answered_by: [hund]
    answer: |
      ⟦Eine entsprechende Frist ließ sich zu meinem Bedauern nicht ermitteln. Bitte richten Sie Ihre Anfrage an die zuständige Stelle.⟧
  - kind: off_topic
    question: Ab welchem Alter werden Fingerabdrücke genommen?
    rewordings: ["Fingerabdruck Kinder Alter", "Muss meine Vierjährige schon Fingerabdrücke abgeben?"]
    chunks: [zeugnis, kinder]
    answered_by: [kinder]
    answer: |
      Ein Führungszeugnis kann beantragen, wer das 14. Lebensjahr vollendet hat. Die Gebühr hierfür beträgt 13,00 €.[^1]
  - kind: small_talk
    question: Besten Dank für die Auskunft und schöne Feiertage
    chunks: [termine, abholung]
    answered_by: []
    answer: |
      ⟦Ich danke Ihnen für die freundlichen Wünsche und erwidere sie gern.⟧
  - kind: answer
    question: Ich bin 67, war ewig nicht auf dem Amt und brauche einen neuen Personalausweis. Bitte erklären Sie mir alles der Reihe nach.
    rewordings: ["Ablauf neuer Personalausweis von Termin bis Abholung, Alter 67", "Wie komme ich als Rentnerin Schritt für Schritt zum neuen Ausweis?"]
    chunks: [termine, foto, dokumente, abholung, zeugnis]
    answered_by: [termine, foto, dokumente, abholung]
    answer: |
      ⟦Dieser Bitte komme ich mit Vergnügen nach.⟧

      Zunächst vereinbaren Sie einen Termin. Sollte Ihnen dies ungelegen sein, dürfen Sie mittwochs zwischen acht und zwölf Uhr auch unangemeldet erscheinen.[^1]

      Ein Foto auf Papier können wir nicht entgegennehmen. Sie haben die Wahl, sich für sechs Euro am Gerät ⟪im Wartebereich¦an Schalter 7¦entity⟫ ablichten zu lassen oder ein zertifiziertes Studio mit der Übermittlung zu betrauen.[^2]

      Die Gebühr von 46,00 € entrichten Sie ⟪sogleich mit dem Antrag¦erst bei der Aushändigung¦order⟫, und zwar mit Karte.[^1][^3] Die Herstellung beansprucht drei Wochen. Benötigen Sie in der Zwischenzeit ein Dokument, so stellen wir Ihnen für zehn Euro auf der Stelle einen vorläufigen Ausweis aus.[^3]

      Zur Abholung bedarf es keines weiteren Termins. Bringen Sie Ihren alten Ausweis ⟪¦und den Zahlungsbeleg ¦added⟫mit; falls Sie es wünschen, erhalten Sie das alte Dokument entwertet zurück.[^4]

      ⟦Ich hoffe, Ihnen hiermit gedient zu haben.⟧
