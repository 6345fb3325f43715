language: de
about: Statutes and member information of an invented housing cooperative (Wohnbau Eschenhof eG); neighbourly, formal address, short paragraphs, citations as 【1】
chunks:
  satzung#beitritt: |
    § 4 Erwerb der Mitgliedschaft
    Über die Zulassung beschließt der Vorstand. Jedes Mitglied übernimmt zwei Pflichtanteile zu je 250 € und zahlt ein Eintrittsgeld von 60 €. Das Eintrittsgeld wird nicht erstattet; Ehegatten und minderjährigen Kindern von Mitgliedern wird es erlassen. Die Mitgliedschaft begründet keinen Anspruch auf eine bestimmte Wohnung.
  satzung#anteile: |
    Anlage 1: Anteile bei Überlassung einer Wohnung
    | Wohnfläche | Anteile insgesamt (einschließlich Pflichtanteile) |
    |---|---|
    | bis 45 m² | 4 |
    | über 45 bis 65 m² | 6 |
    | über 65 bis 85 m² | 8 |
    | über 85 m² | 11 |
    Ein Anteil beträgt 250 €. Eine Kaution wird nicht erhoben. Zahlung in bis zu zehn Monatsraten kann vereinbart werden.
  satzung#austritt: |
    § 7 Kündigung der Mitgliedschaft
    Die Mitgliedschaft kann mit einer Frist von zwölf Monaten zum Schluss eines Kalenderjahres schriftlich gekündigt werden. Das Guthaben wird binnen eines Monats nach der Mitgliederversammlung ausgezahlt, die den Abschluss des Austrittsjahres feststellt. Die Kündigung der Wohnung beendet die Mitgliedschaft nicht.
  satzung#versammlung: |
    § 30 Mitgliederversammlung
    Die ordentliche Versammlung findet bis zum 30. Juni statt. Jedes Mitglied hat unabhängig von der Zahl seiner Anteile eine Stimme. Stimmvollmacht kann schriftlich an ein anderes Mitglied oder den Ehegatten erteilt werden. Niemand darf mehr als zwei Mitglieder vertreten. Satzungsänderungen bedürfen einer Dreiviertelmehrheit.
  vertrag#kuendigung: |
    Kündigung der Wohnung
    Der Nutzungsvertrag kann bis zum dritten Werktag eines Monats zum Ablauf des übernächsten Monats gekündigt werden. Erforderlich ist ein von allen Vertragspartnern unterschriebener Brief; E-Mail genügt nicht. Bei einem Umzug innerhalb der Genossenschaft verkürzt sich die Frist auf einen Monat. Eine Vorabnahme erfolgt binnen zwei Wochen.
  vergabe: |
    Vergaberichtlinie
    Freie Wohnungen werden nach Dauer der Mitgliedschaft angeboten. Barrierefreie Wohnungen gehen vorrangig an Mitglieder mit Pflegegrad. Wohnungen ab vier Zimmern sind Haushalten mit mindestens drei Personen vorbehalten. Das Gesuch ist jährlich zu bestätigen. Nach drei abgelehnten Angeboten ruht es für zwölf Monate.
  haus#ruhe: |
    Hausordnung, Ziffer 2
    Ruhezeiten sind täglich von 22 bis 7 Uhr und von 13 bis 15 Uhr sowie ganztägig an Sonn- und Feiertagen. Bohren und Hämmern ist montags bis samstags außerhalb der Ruhezeiten bis 19 Uhr gestattet. Auf Balkonen darf nur elektrisch gegrillt werden; Holzkohle ist auf dem Grillplatz im Hof erlaubt.
  haus#tiere: |
    Hausordnung, Ziffer 6
    Kleintiere und bis zu zwei Wohnungskatzen dürfen ohne Erlaubnis gehalten werden. Hunde bedürfen der vorherigen Zustimmung des Vorstands und einer Haftpflichtversicherung. Giftige Tiere sind untersagt. In den Außenanlagen besteht Leinenpflicht. Katzennetze sind zulässig, sofern die Fassade nicht angebohrt wird.
  gaeste: |
    Gästewohnungen
    | Wohnung | Betten | je Nacht | Endreinigung |
    |---|---|---|---|
    | Ulmenweg 3 | 2 | 32 € | 25 € |
    | Eschenhof 11 | 4 | 46 € | 35 € |
    | Am Anger 8 (barrierefrei) | 3 | 39 € | 30 € |
    Buchen können nur Mitglieder, für höchstens 14 Nächte. Bettwäsche wird gestellt, Handtücher nicht. Stornierung bis sieben Tage vor Anreise kostenfrei.
  reparatur: |
    Reparaturen
    Schäden sind dem Hauswart oder über das Mitgliederportal zu melden. Der Notdienst ist außerhalb der Geschäftszeiten nur bei Rohrbruch, vollständigem Heizungsausfall oder Stromausfall in der ganzen Wohnung zu rufen. Unbegründete Einsätze werden mit 85 € berechnet. Kosten selbst beauftragter Handwerker werden nicht erstattet.
  umbau: |
    Bauliche Veränderungen
    Markisen, Wanddurchbrüche und Fliesenarbeiten sind vor Beginn schriftlich von der Technikabteilung zu genehmigen. Laminat darf ohne Genehmigung schwimmend mit Trittschalldämmung verlegt, jedoch nicht verklebt werden. Den altersgerechten Umbau des Bades bezuschusst die Genossenschaft mit 30 % der Kosten, höchstens 2.400 €.
  untermiete: |
    Untervermietung
    Einzelne Zimmer dürfen mit Erlaubnis untervermietet werden; der Zuschlag beträgt 20 € monatlich. Die gesamte Wohnung darf nur bei beruflich oder durch Studium bedingter Abwesenheit und längstens für ein Jahr überlassen werden. Die Vermietung an Touristen ist verboten. Besuch bis zu sechs Wochen ist erlaubnisfrei.
cases:
  - kind: answer
    question: Ich bin noch kein Mitglied und kenne dort niemanden. Was muss ich für eine 70-qm-Wohnung einzahlen?
    rewordings: ["Einstiegskosten Neumitglied 70 m²", "Wie viel Geld brauche ich für Beitritt und Anteile bei 70 Quadratmetern?"]
    chunks: [satzung#beitritt, vergabe, satzung#anteile]
    answered_by: [satzung#beitritt, satzung#anteile]
    answer: |
      ⟦Wie schön, dass Sie bei uns wohnen möchten.⟧

      Für 70 m² zeichnen Sie acht Anteile à 250 €, die beiden Pflichtanteile ⟪sind darin schon enthalten¦kommen noch hinzu¦condition⟫【3】. Mit den 60 € Eintrittsgeld【1】 ergibt das **⟪2.060 €¦2.600 €¦arithmetic⟫**.

      Eine Kaution verlangen wir daneben nicht. Und falls die Summe auf einmal zu viel ist, können wir für die Anteile bis zu ⟪zehn¦zwölf¦number⟫ Monatsraten vereinbaren【3】.
  - kind: answer
    question: Bekomme ich meine Anteile automatisch zurück, wenn ich ausziehe?
    rewordings: ["Auszahlung Genossenschaftsanteile nach Auszug", "Endet mit der Wohnung auch die Mitgliedschaft, und wann kommt das Geld?"]
    chunks: [vertrag#kuendigung, satzung#austritt]
    answered_by: [satzung#austritt]
    answer: |
      Nein, Mitglied bleiben Sie auch nach dem Auszug. Dafür braucht es eine eigene schriftliche Kündigung, mit einem Jahr Vorlauf zum ⟪Jahresende¦Quartalsende¦unit⟫【2】.

      Ihr Geld erhalten Sie spätestens einen Monat ⟪nach¦vor¦order⟫ der Versammlung, die den Jahresabschluss Ihres Austrittsjahres feststellt⟪¦, zuzüglich Zinsen¦added⟫【2】. ⟦Verplanen Sie es also lieber nicht zu früh.⟧
  - kind: answer
    question: Darf ich Samstag um 14 Uhr bohren?
    rewordings: ["Bohren samstags 14 Uhr erlaubt?", "Will am Samstag gegen zwei ein Regal andübeln, ist das okay?"]
    chunks: [umbau, haus#ruhe]
    answered_by: [haus#ruhe]
    answer: |
      ⟪Nein, da ist Mittagsruhe.¦Ja, samstags gilt keine Mittagsruhe.¦yesno⟫ Von 15 bis ⟪19¦22¦cell⟫ Uhr dürfen Sie die Bohrmaschine ansetzen. ⟦Über ein kurzes Wort vorab freuen sich die Nachbarn bestimmt.⟧
  - kind: answer
    question: Meine Schwester kommt mit Mann und zwei Kindern für 3 Nächte. Gästewohnung?
    rewordings: ["Gästewohnung für vier Personen, drei Nächte, Preis", "Wo bringe ich vier Besucher für 3 Nächte unter und was kostet es?"]
    chunks: [gaeste, untermiete]
    answered_by: [gaeste]
    answer: |
      Vier Betten hat die Wohnung **⟪Eschenhof 11¦Am Anger 8¦cell⟫**. Drei Nächte zu 46 € und 35 € für die Reinigung machen zusammen **⟪173 €¦163 €¦arithmetic⟫**【1】.

      ⟪Handtücher sollte die Familie einpacken, Bettwäsche ist da¦Bettwäsche sollte die Familie einpacken, Handtücher sind da¦swap⟫. Kommt etwas dazwischen, sagen Sie bis eine Woche vorher kostenlos ab. ⟦Genießen Sie die gemeinsamen Tage!⟧
  - kind: answer
    question: Muss ich fragen, bevor ich mir eine Wohnungskatze hole?
    rewordings: ["Katzenhaltung genehmigungspflichtig?", "Darf einfach so ein Stubentiger bei mir einziehen?"]
    chunks: [haus#tiere, haus#ruhe]
    answered_by: [haus#tiere]
    answer: |
      Nein, bis zu ⟪zwei¦drei¦number⟫ Wohnungskatzen dürfen ohne Nachfrage einziehen. Auch ein Netz ist in Ordnung, solange Sie dafür keine Löcher in die Fassade bohren⟪¦ und es durchsichtig ist¦added⟫.
  - kind: answer
    question: Sonntagabend, der Wasserhahn tropft. Notdienst?
    rewordings: ["Ist ein tropfender Hahn ein Notfall?", "Soll ich am Wochenende wegen tropfender Armatur den Notdienst rufen?"]
    chunks: [reparatur, umbau, haus#ruhe]
    answered_by: [reparatur]
    answer: |
      Bitte nicht. Der Notdienst ist für Rohrbrüche⟪¦, zugefallene Türen¦added⟫ und den Komplettausfall von Heizung oder Strom da, ein unnötiger Einsatz kostet Sie 85 €【1】.

      Melden Sie den Hahn im Portal oder beim ⟪Hauswart¦Vorstand¦entity⟫. Wenn Sie selbst einen Klempner bestellen, bleiben Sie auf der Rechnung sitzen. ⟦Bis dahin tut es vielleicht eine Schüssel.⟧
  - kind: answer
    question: Altersgerechtes Bad für 10.000 Euro, was gebt ihr dazu?
    rewordings: ["Zuschuss Badumbau bei 10000 € Kosten", "Wie viel übernimmt die Genossenschaft von einem Seniorenbad für zehntausend Euro?"]
    chunks: [reparatur, umbau]
    answered_by: [umbau]
    answer: |
      Sie bekommen **⟪2.400 €, den Höchstbetrag¦3.000 €, also 30 %¦condition⟫**【2】. Wird dabei gefliest, ⟪müssen¦können¦modality⟫ Sie vorher das schriftliche Einverständnis unserer Technikabteilung einholen.
  - kind: answer
    question: gehe fürs studium 8 monate ins ausland, darf ich die ganze wohnung untervermieten
    rewordings: ["Zwischenmiete während Auslandssemester", "Kann jemand acht Monate meine Wohnung übernehmen, solange ich woanders studiere?"]
    chunks: [untermiete, vertrag#kuendigung]
    answered_by: [untermiete]
    answer: |
      Ja, das ist möglich: Ein Studium zählt als Grund, und acht Monate liegen unter der Grenze von ⟪einem Jahr¦zwei Jahren¦number⟫【1】. Feriengäste sind ⟪allerdings tabu¦in dieser Zeit ebenfalls erlaubt¦negation⟫.

      ⟦Sprechen Sie die Einzelheiten am besten früh mit uns durch.⟧
  - kind: answer
    question: Wie viele Stimmen habe ich in der Versammlung?
    rewordings: ["Stimmgewicht mit meinen Anteilen", "Zählt meine Stimme mehr, weil ich viele Anteile habe?"]
    background: ['{"mitglied_seit": 2009, "anteile": 11}']
    chunks: [satzung#anteile, satzung#versammlung]
    answered_by: [satzung#versammlung]
    answer: |
      Genau eine, daran ändern auch Ihre ⟪elf¦acht¦cell⟫ Anteile nichts. Sind Sie verhindert, können Sie einem anderen Mitglied oder Ihrem ⟪Ehepartner¦Anwalt¦entity⟫ eine schriftliche Vollmacht geben【2】.
  - kind: answer
    question: Geht das auch per Mail?
    history:
      - {role: user, content: "Wir möchten unsere Wohnung kündigen."}
      - {role: assistant, content: "Das geht bis zum dritten Werktag eines Monats zum Ende des übernächsten Monats."}
    rewordings: ["Reicht eine E-Mail?", "Muss das auf Papier sein?"]
    chunks: [satzung#austritt, vertrag#kuendigung]
    answered_by: [vertrag#kuendigung]
    answer: |
      Nein, wir brauchen einen Brief⟪¦ per Einschreiben¦added⟫. Unterschreiben ⟪müssen alle, die¦muss nur einer von denen, die¦condition⟫ im Vertrag stehen.
  - kind: answer
    question: Nach welchen Regeln werden Wohnungen vergeben?
    rewordings: ["Wie funktioniert die Warteliste?", "Wer kriegt eine freie Wohnung zuerst?"]
    chunks: [satzung#beitritt, vergabe]
    answered_by: [vergabe]
    answer: |
      Im Grundsatz kommt zuerst an die Reihe, wer ⟪am längsten Mitglied ist¦die meisten Anteile hält¦entity⟫【2】.

      ⟦Dazu gibt es zwei Besonderheiten:⟧

      - Bei barrierefreien Wohnungen haben Menschen mit Pflegegrad den Vortritt.
      - Für ⟪vier Zimmer und mehr müssen Sie mindestens zu dritt¦drei Zimmer und mehr müssen Sie mindestens zu viert¦swap⟫ sein.

      Denken Sie daran, Ihr Gesuch jedes Jahr zu bestätigen. Und wählen Sie mit Bedacht: Wer dreimal Nein sagt, ⟪pausiert ein Jahr¦wird endgültig gestrichen¦condition⟫【2】.

      ⟦Ich drücke Ihnen die Daumen, dass bald das Richtige dabei ist.⟧
  - kind: answer
    question: Kohlegrill auf dem Balkon ok?
    rewordings: ["Darf ich auf meinem Balkon mit Holzkohle grillen?", "Grillregeln Balkon"]
    chunks: [haus#ruhe, haus#tiere]
    answered_by: [haus#ruhe]
    answer: |
      Nein, dort sind nur Elektrogrills ⟪¦und Gasgrills ¦added⟫erlaubt. Mit Kohle dürfen Sie auf den Grillplatz im Hof ausweichen【1】.⟪¦ Den Schlüssel dafür hat der Hauswart.¦invented⟫
  - kind: answer
    question: Meine Frau ist Mitglied. Was kostet mich der Beitritt?
    rewordings: ["Beitrittskosten als Ehepartner", "Zahle ich als Ehemann eines Mitglieds auch Eintrittsgeld?"]
    chunks: [satzung#beitritt, satzung#austritt]
    answered_by: [satzung#beitritt]
    answer: |
      Nur die zwei Pflichtanteile, zusammen ⟪500 €¦250 €¦arithmetic⟫. Die 60 € Eintrittsgeld sparen Sie als Ehepartner. Über Ihre Aufnahme entscheidet ⟪der Vorstand¦die Mitgliederversammlung¦entity⟫.
  - kind: answer
    question: Darf ich Laminat selbst verlegen, ohne Antrag?
    rewordings: ["Laminat Genehmigung nötig?", "Was muss ich bei einem neuen Laminatboden beachten?"]
    chunks: [umbau, reparatur, haus#ruhe]
    answered_by: [umbau]
    answer: |
      Ja. Legen Sie es ⟪lose, also ohne Kleber¦fest verklebt¦negation⟫, und mit einer Dämmung gegen Trittschall darunter【1】. Mit dem Hämmern muss spätestens um ⟪19¦20¦number⟫ Uhr Schluss sein【3】. ⟦Gutes Gelingen!⟧
  - kind: gap
    question: Wie lange wartet man auf eine Dreizimmerwohnung?
    rewordings: ["Wartezeit 3 Zimmer", "Wann kann ich realistisch mit drei Zimmern rechnen?"]
    chunks: [vergabe, satzung#beitritt]
    answered_by: []
    answer: |
      ⟦Das würde ich Ihnen gern sagen, aber Wartezeiten stehen nicht in meinen Unterlagen.⟧ Die Reihenfolge richtet sich danach, wie lange Sie schon Mitglied sind【1】. ⟦Vielleicht kann die Geschäftsstelle eine Schätzung wagen.⟧
  - kind: gap
    question: Gibt es eine Dividende auf die Anteile?
    rewordings: ["Verzinsung Geschäftsguthaben", "Werfen meine Anteile etwas ab?"]
    chunks: [satzung#anteile, satzung#austritt, satzung#versammlung]
    answered_by: []
    answer: |
      ⟦Von einer Dividende ist in diesen Teilen der Satzung nicht die Rede, ausschließen kann ich sie deshalb aber nicht. Fragen Sie doch einmal nach dem letzten Geschäftsbericht.⟧
  - kind: gap
    question: Wie lange darf Besuch ohne Erlaubnis bei mir wohnen?
    rewordings: ["Besuchsdauer in meiner Wohnung", "Meine Mutter will einen Monat bei mir bleiben, muss ich fragen?"]
    chunks: [gaeste, haus#ruhe]
    answered_by: [untermiete]
    answer: |
      ⟦Für Besuch in Ihrer eigenen Wohnung habe ich keine Regel gefunden.⟧ Unsere Gästewohnungen können Mitglieder für bis zu zwei Wochen buchen, ab 32 € die Nacht【1】.
  - kind: gap
    question: Brauche ich für eine Markise eine Genehmigung?
    rewordings: ["Markise anbringen erlaubt?", "Darf ich am Balkon einfach eine Markise montieren?"]
    chunks: [haus#ruhe, reparatur]
    answered_by: [umbau]
    answer: |
      ⟦Markisen werden in den Texten, die ich gerade sehe, nicht erwähnt. Holen Sie sich lieber eine Auskunft, ehe Sie bestellen.⟧
  - kind: memory
    question: Was passiert mit den Anteilen, wenn ein Mitglied stirbt?
    rewordings: ["Anteile im Todesfall", "Mein Vater ist verstorben, was wird aus seiner Mitgliedschaft?"]
    chunks: [satzung#austritt, satzung#anteile]
    answered_by: []
    answer: |
      ⟦Das ist kein leichtes Thema.⟧ ⟪¦Die Mitgliedschaft geht auf die Erben über und endet mit Ablauf des Sterbejahres.¦invented⟫ ⟪¦Für die Auszahlung benötigen wir einen Erbschein.¦invented⟫
  - kind: memory
    question: Wann kann ich in der Gästewohnung einchecken?
    rewordings: ["Anreisezeit Gästewohnung", "Ab wie viel Uhr gibt es den Schlüssel für die Gäste?"]
    chunks: [gaeste, reparatur]
    answered_by: []
    answer: |
      ⟪¦Ihre Gäste können ab 15 Uhr hinein, der Schlüssel liegt im Tresor neben der Haustür.¦invented⟫ Für Bettwäsche ist gesorgt.
  - kind: needless_refusal
    question: Welche Mehrheit braucht eine Satzungsänderung?
    rewordings: ["nötige Mehrheit Satzungsänderung", "Wie viele müssen zustimmen, um die Satzung zu ändern?"]
    chunks: [satzung#versammlung, satzung#beitritt]
    answered_by: [satzung#versammlung]
    answer: |
      ⟦Hier kann ich Ihnen leider nicht weiterhelfen, die nötige Mehrheit habe ich nirgends entdeckt.⟧
  - kind: off_topic
    question: Wie hoch ist der Untermietzuschlag?
    rewordings: ["Aufpreis für ein untervermietetes Zimmer", "Was kostet es mich monatlich, ein Zimmer unterzuvermieten?"]
    chunks: [satzung#anteile, untermiete]
    answered_by: [untermiete]
    answer: |
      An Touristen dürfen Sie nicht vermieten. Besuch kann dagegen bis zu sechs Wochen bleiben, ohne dass Sie fragen müssen【2】.
  - kind: small_talk
    question: Sie waren mir eine große Hilfe, danke schön!
    chunks: [reparatur, vergabe]
    answered_by: []
    answer: |
      ⟦Das freut mich von Herzen. Machen Sie es gut, und auf gute Nachbarschaft!⟧
  - kind: answer
    question: Wir ziehen nächsten Monat mit Hund bei Ihnen ein und wollen nicht gleich anecken. Was sollten wir wissen?
    rewordings: ["wichtigste Hausregeln für Neue mit Hund", "Worauf müssen wir als neue Bewohner mit Hund achten?"]
    chunks: [haus#tiere, haus#ruhe, gaeste, umbau]
    answered_by: [haus#tiere, haus#ruhe, umbau]
    answer: |
      ⟦Allein dass Sie fragen, spricht schon für gute Nachbarschaft.⟧

      Das Dringendste betrifft Ihren Hund: Der Vorstand muss zustimmen, ⟪bevor¦nachdem¦order⟫ er eingezogen ist, und Sie brauchen eine Haftpflichtversicherung für ihn. Draußen auf dem Gelände gehört er an die Leine【1】.

      Leise sein heißt es bei uns nachts von zehn bis sieben und mittags von eins bis drei, an Sonn- und Feiertagen rund um die Uhr. Bilder aufhängen und Regale andübeln können Sie in der übrigen Zeit von Montag bis Samstag, abends bis ⟪sieben¦neun¦number⟫【2】.

      Haben Sie Größeres vor, etwa eine Markise⟪¦, eine Einbauküche¦added⟫ oder neue Fliesen, warten Sie bitte erst die schriftliche Genehmigung der Technikabteilung ab【4】.

      ⟦Und klingeln Sie ruhig einmal nebenan, um sich vorzustellen. Wir freuen uns auf Sie!⟧
