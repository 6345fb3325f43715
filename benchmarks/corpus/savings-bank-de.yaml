language: de
about: Customer information of an invented savings bank (Sparbank Ellerau-Wiedtal); courteous and chatty, formal address, citations as (Quelle 1)
chunks:
  giro: |
    Girokontomodelle der Sparbank Ellerau-Wiedtal
    | Modell | Monatspreis | Onlineüberweisung | Überweisung auf Papier | Debitkarte je Jahr |
    |---|---|---|---|---|
    | Direkt | 3,50 € | 0 € | 2,50 € | 12 € |
    | Klassik | 6,90 € | 0 € | 1,00 € | 6 € |
    | Komfort | 11,90 € | 0 € | 0 € | 0 € |
    Ein Modellwechsel ist zum nächsten Monatsersten kostenfrei möglich.
  jugend: |
    StartKonto
    Das StartKonto kann ab dem siebten Geburtstag eröffnet werden und ist bis zum 21. Geburtstag entgeltfrei. Für Auszubildende und Studierende verlängert sich die Entgeltfreiheit gegen jährlichen Nachweis bis zum 27. Geburtstag. Bei Minderjährigen müssen alle Sorgeberechtigten unterschreiben; vorzulegen sind Geburtsurkunde und Steuer-ID des Kindes. Eine Debitkarte wird ab zwölf Jahren ausgegeben. Konten Minderjähriger können nicht überzogen werden.
  dispo: |
    Dispositionskredit
    Nach drei aufeinanderfolgenden Gehaltseingängen kann bei ausreichender Bonität ein Dispositionskredit bis zum Zweifachen des monatlichen Nettoeinkommens eingeräumt werden. Der Sollzins beträgt 10,8 % p. a., für darüber hinausgehende geduldete Überziehungen 14,4 % p. a. Zinsen fallen nur auf den beanspruchten Betrag an und werden zum Quartalsende belastet.
  sperre: |
    Karte verloren oder gestohlen
    1. Sperren Sie die Karte in der App unter „Karten > Sicherheit“ oder über die Tag und Nacht besetzte Sperrhotline.
    2. Prüfen Sie Ihre Umsätze.
    3. Erstatten Sie bei Diebstahl Anzeige.
    Eine Sperre in der App können Sie selbst aufheben, eine telefonische Sperre ist endgültig. Die Ersatzkarte kostet 9 € und wird binnen fünf Werktagen zugestellt. Die bisherige PIN bleibt gültig.
  bargeld: |
    Bargeldversorgung
    An eigenen Geldautomaten können mit der Debitkarte täglich bis zu 1.500 € entgeltfrei abgehoben werden, an fremden Automaten bis zu 500 €. Größere Beträge werden an der Kasse gegen Vorlage des Ausweises ausgezahlt. Auszahlungen über 5.000 € sind zwei Werktage vorher anzumelden. Das Entgelt an fremden Automaten bestimmt der jeweilige Betreiber.
  kreditkarte: |
    Kreditkarten
    | Leistung | Basis | Gold |
    |---|---|---|
    | Jahrespreis | 30 € | 84 € |
    | Fremdwährungsentgelt | 1,75 % | 1,00 % |
    | Bargeld im Ausland | 6 € je Abhebung | 0 € |
    | Reiserücktrittsversicherung | nein | bis 4.000 € |
    Versicherungsschutz besteht nur, wenn die Reise vollständig mit der Karte bezahlt wurde. Die Abrechnung erfolgt am 25. jedes Monats.
  tagesgeld: |
    Tagesgeld Flex
    Guthaben bis 50.000 € werden mit 1,6 % p. a. verzinst, der darüber liegende Teil mit 0,8 % p. a. Der Zinssatz ist variabel. Die Gutschrift erfolgt jährlich zum 31. Dezember. Eine Mindesteinlage besteht nicht. Verfügungen sind täglich möglich, jedoch ausschließlich zugunsten des bei uns geführten Girokontos.
  sparbrief: |
    Sparbrief
    | Laufzeit | Zins p. a. |
    |---|---|
    | 1 Jahr | 2,0 % |
    | 3 Jahre | 2,4 % |
    | 5 Jahre | 2,7 % |
    Die Mindestanlage beträgt 2.500 €. Die Zinsen sind fest und werden jährlich auf das Girokonto ausgezahlt. Vorzeitige Verfügungen und Zuzahlungen sind ausgeschlossen. Bei Fälligkeit wird der Anlagebetrag ohne Kündigung zurückgezahlt.
  limit: |
    Überweisungslimit
    Im Onlinebanking gilt ein Tageslimit von 3.000 €. Unter „Service > Limit“ kann es nach Freigabe in der App WiedTAN auf bis zu 20.000 € erhöht werden. Die Erhöhung wirkt sofort und endet um Mitternacht. Höhere Beträge und dauerhafte Änderungen richtet ausschließlich die Filiale ein. Umbuchungen zwischen eigenen Konten werden nicht angerechnet.
  tan: |
    WiedTAN neu einrichten
    1. Fordern Sie im Kundencenter einen Registrierungsbrief an.
    2. Installieren Sie WiedTAN und vergeben Sie ein App-Passwort.
    3. Scannen Sie anschließend den Code aus dem Brief.
    4. Geben Sie die angezeigte sechsstellige Zahl im Onlinebanking ein.
    Der Brief ist 30 Tage gültig und kostenlos. Es können höchstens drei Geräte registriert sein.
  lastschrift: |
    Rückgabe von Zahlungen
    Einer Basislastschrift kann innerhalb von acht Wochen ab Belastung ohne Angabe von Gründen widersprochen werden. Lag kein Mandat vor, beträgt die Frist 13 Monate. Die Rückgabe erfolgt entgeltfrei in der Umsatzanzeige über „Zurückgeben“; Teilbeträge sind nicht möglich. Für ausgeführte Überweisungen kann lediglich ein Rückruf versucht werden, der unabhängig vom Erfolg 12 € kostet und die Zustimmung des Empfängers voraussetzt.
  privatkredit: |
    WunschKredit
    Finanziert werden 3.000 € bis 50.000 € bei Laufzeiten von 12 bis 84 Monaten. Der effektive Jahreszins liegt bonitätsabhängig zwischen 5,4 % und 9,9 %. Vorausgesetzt wird ein unbefristetes Arbeitsverhältnis außerhalb der Probezeit. Einzureichen sind die letzten zwei Gehaltsabrechnungen. Sondertilgungen sind jederzeit kostenfrei. Der Abschluss einer Restschuldversicherung ist freiwillig.
  bau: |
    Baufinanzierung
    Zinsbindungen werden für 10, 15 oder 20 Jahre angeboten. Je Kalenderjahr dürfen bis zu 5 % der ursprünglichen Darlehenssumme außerplanmäßig getilgt werden; nicht genutzte Beträge verfallen. Der Tilgungssatz kann während der Zinsbindung zweimal kostenlos geändert werden. Ab dem zehnten Monat nach Zusage fallen auf nicht abgerufene Beträge Bereitstellungszinsen von 0,2 % monatlich an.
  fach: |
    Schließfächer
    Schließfächer stehen nur in der Hauptstelle am Kornmarkt zur Verfügung und setzen ein Girokonto in unserem Haus voraus. Die Jahresmiete beträgt 65 € für ein kleines und 140 € für ein großes Fach. Der Inhalt ist bis 15.000 € versichert, Bargeld ist vom Schutz ausgenommen. Es werden zwei Schlüssel ausgehändigt.
  wechsel: |
    Kontowechselservice
    Wir informieren Arbeitgeber und Lastschriftempfänger über Ihre neue Bankverbindung und übernehmen bestehende Daueraufträge. Grundlage sind die Umsätze der letzten 13 Monate. Der Service ist kostenlos und dauert höchstens zwölf Geschäftstage. Das alte Konto wird nur auf ausdrücklichen Wunsch geschlossen. Wir empfehlen, es noch zwei Monate parallel zu führen. Wertpapierdepots sind nicht umfasst.
  vollmacht: |
    Kontovollmacht
    Zur Erteilung erscheinen Kontoinhaber und bevollmächtigte Person gemeinsam mit Ausweis in einer Filiale. Eine notarielle Beglaubigung ist nicht erforderlich. Bevollmächtigte dürfen überweisen, Bargeld abheben und Auszüge abrufen, jedoch keine Kredite aufnehmen und keine Untervollmachten erteilen. Die Vollmacht gilt über den Tod hinaus und ist jederzeit widerruflich.
  muenzen: |
    Einzahlung von Münzgeld
    Münzen werden ausschließlich von eigenen Kunden angenommen und dem Konto gutgeschrieben. Zählautomaten stehen in der Hauptstelle und in der Filiale Wiedbrück. Bis 100 € im Monat ist die Einzahlung frei, auf den übersteigenden Betrag werden 3 % berechnet. Minderjährige zahlen kein Entgelt. Die Münzen sind lose und nicht gerollt einzufüllen.
  zeiten: |
    Öffnungszeiten
    Die Hauptstelle am Kornmarkt ist montags bis freitags von 9 bis 16 Uhr geöffnet, donnerstags bis 18 Uhr. Die Filiale Wiedbrück öffnet dienstags und freitags von 9 bis 12:30 Uhr. Beratungen finden nach Vereinbarung montags bis freitags zwischen 8 und 20 Uhr statt, auf Wunsch per Video. Die SB-Bereiche sind täglich von 6 bis 23 Uhr zugänglich.
cases:
  - kind: answer
    question: Was kostet mich das günstigste Konto im Jahr mit Karte? Mache alles online
    rewordings: ["Jahreskosten Konto Direkt inkl. Debitkarte", "billigstes girokonto preis pro jahr"]
    chunks: [giro, kreditkarte]
    answered_by: [giro]
    answer: |
      ⟦Das rechne ich Ihnen gern aus!⟧ Beim Modell **Direkt** zahlen Sie zwölfmal 3,50 € und dazu 12 € für die Debitkarte, zusammen also **⟪54 €¦48 €¦arithmetic⟫** (Quelle 1). ⟪Ihre Onlineüberweisungen kosten¦Überweisungen per App und Telefon kosten¦added⟫ nichts extra. Falls Sie doch einmal ein Papierformular abgeben, werden dafür ⟪2,50 €¦1,00 €¦cell⟫ fällig.
  - kind: answer
    question: Konto für meine Tochter (10), geht das und kriegt sie ne Karte?
    rewordings: ["Kinderkonto mit 10 Jahren", "Was brauche ich für ein StartKonto für mein zehnjähriges Kind?"]
    chunks: [giro, jugend, vollmacht]
    answered_by: [jugend]
    answer: |
      ⟦Wie schön, das erste eigene Konto!⟧ Das kostenlose StartKonto können Sie schon jetzt eröffnen, auf die Karte muss Ihre Tochter aber warten, bis sie ⟪zwölf¦vierzehn¦number⟫ ist.

      Bringen Sie bitte ⟪ihre Geburtsurkunde und ihre Steuer-ID¦Geburtsurkunde, Meldebescheinigung und Steuer-ID¦added⟫ mit. Unterschreiben ⟪müssen alle, die das Sorgerecht haben¦muss nur einer der Sorgeberechtigten¦condition⟫. Ins Minus rutschen kann sie übrigens nicht (Quelle 2).
  - kind: answer
    question: Wie hoch könnte mein Dispo sein?
    rewordings: ["maximaler Disporahmen für mich", "Wie viel Dispo ist bei meinem Gehalt drin?"]
    background: ['{"kontomodell": "Klassik", "netto_monat_eur": 2300, "gehaltseingaenge_in_folge": 7}']
    chunks: [dispo, privatkredit]
    answered_by: [dispo]
    answer: |
      Bei Ihren 2.300 € netto sind bis zu **⟪4.600 €¦6.900 €¦arithmetic⟫** möglich, ⟪sofern Ihre Bonität ausreicht¦unabhängig von Ihrer Bonität¦condition⟫. Die nötigen drei Gehaltseingänge haben Sie bereits beisammen. Die 10,8 % Jahreszins zahlen Sie nur auf das, was Sie wirklich nutzen, abgebucht wird zum ⟪Quartalsende¦Monatsende¦unit⟫ (Quelle 1).
  - kind: answer
    question: finde meine karte nicht, vielleicht nur verlegt. sperren?
    rewordings: ["Karte vorübergehend sperren", "Kann ich eine Kartensperre rückgängig machen?"]
    chunks: [bargeld, sperre, tan]
    answered_by: [sperre]
    answer: |
      ⟦Sicher ist sicher.⟧ Sperren Sie die Karte am besten in der App unter **Karten > Sicherheit** und werfen Sie einen Blick auf Ihre Umsätze. ⟪Die App-Sperre können Sie wieder aufheben, die telefonische nicht¦Die telefonische Sperre können Sie wieder aufheben, die per App nicht¦swap⟫ (Quelle 2).

      Bleibt die Karte verschwunden, erhalten Sie für 9 € innerhalb von fünf Werktagen Ersatz. ⟪An eine neue PIN müssen Sie sich dabei nicht gewöhnen.¦Bis dahin können Sie mit einer digitalen Karte bezahlen.¦invented⟫
  - kind: answer
    question: Brauche 8000 € bar für ein Auto. Kann ich einfach vorbeikommen?
    rewordings: ["8.000 Euro abheben", "Muss ich eine Barauszahlung von 8000 € anmelden?"]
    chunks: [bargeld, zeiten, limit]
    answered_by: [bargeld]
    answer: |
      Spontan geht das leider nicht: Beträge über 5.000 € ⟪müssen Sie zwei Werktage vorher ankündigen¦können Sie auf Wunsch zwei Werktage vorher ankündigen¦modality⟫. Das Geld erhalten Sie dann an der Kasse, wo Sie ⟪bitte Ihren Ausweis vorzeigen¦Ausweis und Kaufvertrag vorzeigen¦added⟫. An unseren Automaten ist bei 1.500 € pro ⟪Tag¦Woche¦unit⟫ Schluss (Quelle 1). ⟦Viel Freude mit dem Wagen!⟧
  - kind: answer
    question: Was bringt mir die Goldkarte gegenüber der normalen?
    rewordings: ["Kreditkarte Gold oder Basis", "Vorteile Gold Kreditkarte"]
    chunks: [giro, kreditkarte, bargeld]
    answered_by: [kreditkarte]
    answer: |
      Für ⟪54 €¦44 €¦arithmetic⟫ mehr im Jahr bekommen Sie vor allem Vorteile auf Reisen (Quelle 2):

      - **Fremdwährung:** Sie zahlen 1 % statt 1,75 %.
      - **Bargeld im Ausland:** Die 6 € je Abhebung entfallen.
      - **Versicherung:** ⟪Ein Rücktritt von der Reise ist¦Reiserücktritt und Gepäck sind¦added⟫ bis 4.000 € abgedeckt, wenn Sie ⟪den gesamten Reisepreis¦zumindest die Anzahlung¦condition⟫ mit der Karte beglichen haben.

      ⟦Wie oft sind Sie denn unterwegs? Dann überschlage ich gern, ob es sich lohnt.⟧
  - kind: answer
    question: 60.000 aufs Tagesgeld, wieviel Zinsen im Jahr?
    rewordings: ["Zinsertrag Tagesgeld Flex 60000 €", "Was bringen 60.000 € auf dem Tagesgeldkonto?"]
    chunks: [tagesgeld, sparbrief]
    answered_by: [tagesgeld]
    answer: |
      Beim jetzigen Stand kommen Sie auf **⟪880 €¦960 €¦arithmetic⟫**. Die ersten 50.000 € bringen bei 1,6 % nämlich 800 €, die übrigen 10.000 € bei 0,8 % weitere 80 €. Gutgeschrieben wird ⟪am Jahresende¦am Quartalsende¦unit⟫ (Quelle 1). Bitte beachten Sie, dass ⟪sich der Zinssatz zwischendurch ändern kann¦dieses Angebot nur für Neukunden gedacht ist¦invented⟫.
  - kind: answer
    question: Und komme ich da vorher ran?
    history:
      - {role: user, content: "Was gibt es beim Sparbrief für drei Jahre?"}
      - {role: assistant, content: "Bei drei Jahren Laufzeit erhalten Sie feste 2,4 % pro Jahr."}
    rewordings: ["Kann ich den früher auflösen?", "und wenn ich das geld eher brauche"]
    chunks: [sparbrief, tagesgeld]
    answered_by: [sparbrief]
    answer: |
      ⟪Nein, Ihr Geld liegt die vollen drei Jahre fest.¦Ja, Sie können auch vor Ablauf darüber verfügen.¦yesno⟫ Die Zinsen landen jedes Jahr auf Ihrem Girokonto, und am Ende erhalten Sie den Betrag ⟪ohne¦nach Ihrer¦negation⟫ Kündigung zurück (Quelle 1). Wenn Sie flexibel bleiben möchten, bietet sich das Tagesgeld an, über das Sie täglich verfügen können (Quelle 2).
  - kind: answer
    question: muss heute 12.000 überweisen, geht nicht wegen limit
    rewordings: ["Tageslimit auf 12000 erhöhen", "Wie überweise ich online mehr als 3.000 €?"]
    chunks: [tan, limit, bargeld]
    answered_by: [limit]
    answer: |
      ⟦Das lässt sich zum Glück schnell lösen:⟧

      1. Öffnen Sie im Onlinebanking **Service > Limit**.
      2. Setzen Sie den Betrag herauf, möglich sind bis zu ⟪20.000 €¦25.000 €¦number⟫.
      3. Bestätigen Sie ⟪die Änderung in WiedTAN¦in WiedTAN oder per SMS-Code¦added⟫.

      Danach können Sie gleich überweisen. Das höhere Limit gilt ⟪bis Mitternacht¦für 48 Stunden¦condition⟫ (Quelle 2).
  - kind: answer
    question: Neues Handy, TAN-App geht nicht mehr
    rewordings: ["WiedTAN neu registrieren", "Wie richte ich die TAN-App wieder ein?"]
    chunks: [tan, sperre]
    answered_by: [tan]
    answer: |
      ⟦Kein Grund zur Sorge, ich führe Sie durch.⟧ Bestellen Sie zunächst im Kundencenter einen Registrierungsbrief. ⟪Er kostet Sie nichts und bleibt 30 Tage gültig.¦Er liegt nach zwei Werktagen in Ihrem Briefkasten.¦invented⟫ Nach der Installation von WiedTAN ⟪legen Sie erst ein App-Passwort fest und scannen dann den Code¦scannen Sie erst den Code und legen dann ein App-Passwort fest¦order⟫. Zum Schluss tippen Sie die ⟪sechs¦acht¦number⟫ angezeigten Ziffern ins Onlinebanking ein (Quelle 1).
  - kind: answer
    question: Fitnessstudio hat vor 3 Wochen zu viel abgebucht, kann ich die Differenz zurückholen?
    rewordings: ["Lastschrift teilweise zurückgeben", "Zu hohe Abbuchung vor drei Wochen, was tun?"]
    chunks: [lastschrift, giro, limit]
    answered_by: [lastschrift]
    answer: |
      ⟪Nur die Differenz leider nicht, wohl aber den ganzen Betrag.¦Ja, Sie können auch nur die Differenz zurückbuchen lassen.¦yesno⟫ Bei einer Basislastschrift haben Sie acht Wochen Zeit, Ihnen bleiben also noch ⟪fünf¦sechs¦arithmetic⟫. Wählen Sie beim Umsatz einfach „Zurückgeben“. ⟪Eine Begründung oder Gebühr verlangen wir dafür nicht¦Das Geld ist noch am selben Tag wieder auf Ihrem Konto¦invented⟫ (Quelle 1). ⟦Ich würde dem Studio vorher kurz Bescheid geben.⟧
  - kind: answer
    question: An falsche IBAN überwiesen, ist schon raus. Hilfe
    rewordings: ["Überweisung zurückholen", "Was kostet ein Überweisungsrückruf?"]
    chunks: [limit, lastschrift]
    answered_by: [lastschrift]
    answer: |
      ⟦Oje, das ist ärgerlich.⟧ Wir können einen Rückruf versuchen, allerdings muss ⟪der Empfänger¦die Filialleitung¦entity⟫ zustimmen. Dafür berechnen wir 12 €, und zwar ⟪auch dann, wenn es nicht klappt¦nur dann, wenn es auch klappt¦condition⟫ (Quelle 2). ⟦Melden Sie sich am besten gleich bei uns.⟧
  - kind: answer
    question: Kredit über 10.000 für neue Küche, welche Voraussetzungen?
    rewordings: ["WunschKredit Bedingungen", "Was brauche ich für einen Ratenkredit über 10000 €?"]
    chunks: [bau, privatkredit, dispo]
    answered_by: [privatkredit]
    answer: |
      Dafür kommt unser **WunschKredit** infrage. Sie brauchen eine unbefristete Stelle, müssen die Probezeit hinter sich haben und reichen ⟪Ihre beiden jüngsten Gehaltsabrechnungen¦zwei Gehaltsabrechnungen und den Steuerbescheid¦added⟫ ein.

      Je nach Bonität liegt der Effektivzins bei 5,4 bis 9,9 %, und für die Rückzahlung können Sie sich bis zu ⟪sieben¦acht¦number⟫ Jahre Zeit lassen. Eine Restschuldversicherung ⟪können¦müssen¦modality⟫ Sie zusätzlich abschließen (Quelle 2).
  - kind: answer
    question: Baudarlehen ursprünglich 280.000, wieviel Sondertilgung geht? Letztes Jahr hab ich nichts gemacht
    rewordings: ["Sondertilgung bei 280000 € Baufinanzierung", "Kann ich die Sondertilgung fürs Haus vom Vorjahr nachholen?"]
    chunks: [privatkredit, bau]
    answered_by: [bau]
    answer: |
      Pro Kalenderjahr dürfen Sie 5 % der Anfangssumme zusätzlich zurückzahlen, bei Ihnen also **⟪14.000 €¦12.000 €¦arithmetic⟫**. Der Spielraum aus dem Vorjahr ist ⟪leider verfallen¦nicht verfallen¦negation⟫. Wenn Sie schneller fertig sein möchten, können Sie außerdem ⟪den Tilgungssatz während der Zinsbindung zweimal gratis ändern¦nach der halben Zinsbindung gratis auf Zweiwochenraten umstellen¦invented⟫ (Quelle 2).
  - kind: answer
    question: Habt ihr Schließfächer in Wiedbrück?
    rewordings: ["Bankschließfach wo und wie teuer", "Kann ich in der Filiale Wiedbrück ein Fach mieten?"]
    chunks: [zeiten, fach, muenzen]
    answered_by: [fach]
    answer: |
      Dort leider nicht, Schließfächer gibt es nur in unserer Hauptstelle am Kornmarkt. Wenn Sie ein ⟪Girokonto¦Sparkonto¦entity⟫ bei uns haben, bekommen Sie das kleine Fach für 65 € und das große für 140 € im Jahr. Versichert ist der Inhalt bis 15.000 €, ⟪Bargeld allerdings ausgenommen¦Bargeld dabei eingeschlossen¦negation⟫ (Quelle 2).
  - kind: answer
    question: Will zu euch wechseln, muss ich alle selbst anschreiben?
    rewordings: ["Wie läuft der Kontoumzug?", "kontowechsel wer informiert arbeitgeber"]
    chunks: [wechsel, giro, dispo, tan]
    answered_by: [wechsel]
    answer: |
      ⟦Wie schön, dass Sie zu uns kommen möchten!⟧ Nein, wir benachrichtigen kostenlos Ihren Arbeitgeber und alle, die in den letzten 13 Monaten per Lastschrift abgebucht haben. Auch ⟪Ihre laufenden Daueraufträge¦Daueraufträge und Vorlagen¦added⟫ ziehen mit um. Nach spätestens zwölf Geschäftstagen ist das erledigt. Ihr altes Konto ⟪sollten Sie am besten¦müssen Sie zwingend¦modality⟫ noch zwei Monate behalten (Quelle 1).
  - kind: answer
    question: Ich soll mich um das Konto meiner Mutter kümmern. Müssen wir zum Notar?
    rewordings: ["Bankvollmacht für Mutter einrichten", "Kontovollmacht ohne Notar?"]
    chunks: [vollmacht, zeiten]
    answered_by: [vollmacht]
    answer: |
      Nein, diesen Weg können Sie sich sparen. Kommen Sie einfach ⟪zu zweit¦allein¦condition⟫ mit Ausweis in eine Filiale. Anschließend dürfen Sie ⟪Überweisungen erledigen, Geld abheben und Auszüge abrufen¦überweisen, Geld abheben, Karten bestellen und Auszüge abrufen¦added⟫, nur Kredite und Untervollmachten sind tabu. Die Vollmacht ⟪bleibt auch im Todesfall bestehen¦erlischt im Todesfall von selbst¦negation⟫, lässt sich aber jederzeit widerrufen (Quelle 1).
  - kind: answer
    question: hab ca 300 euro kleingeld, was kostet einzahlen? bin kunde, 45 jahre
    rewordings: ["Gebühr für 300 € Münzen", "Wo und zu welchem Preis werde ich 300 € Münzgeld los?"]
    chunks: [bargeld, muenzen]
    answered_by: [muenzen]
    answer: |
      ⟦Da haben Sie fleißig gesammelt!⟧ 100 € im Monat sind frei, auf den Rest fallen 3 % an, bei Ihnen also etwa **⟪6 €¦9 €¦arithmetic⟫**. Schütten Sie die Münzen ⟪lose¦gerollt¦negation⟫ in den Zählautomaten in der Hauptstelle oder in Wiedbrück (Quelle 2). Wenn Sie die Summe gleichmäßig auf drei Monate verteilen, zahlen Sie gar nichts.
  - kind: answer
    question: Ich arbeite bis 17 Uhr, wann kann ich zu euch?
    rewordings: ["Öffnungszeiten nach Feierabend", "Beratung am Abend möglich?"]
    chunks: [zeiten, bargeld, vollmacht]
    answered_by: [zeiten]
    answer: |
      Am besten passt der ⟪Donnerstag¦Dienstag¦entity⟫, denn dann hat die Hauptstelle bis 18 Uhr geöffnet. Mit Termin beraten wir Sie unter der Woche sogar bis 20 Uhr, ⟪auf Wunsch gern auch per Video¦auch per Video oder bei Ihnen daheim¦added⟫. Die SB-Bereiche stehen Ihnen jeden Tag bis ⟪23¦22¦number⟫ Uhr offen (Quelle 1).
  - kind: answer
    question: Werde bald 21 und studiere, kostet mein Startkonto dann was?
    rewordings: ["StartKonto als Student über 21", "Wie lange bleibt das Konto im Studium gratis?"]
    chunks: [jugend, giro]
    answered_by: [jugend]
    answer: |
      ⟦Da habe ich gute Nachrichten:⟧ Im Studium bleibt Ihr Konto kostenlos, längstens bis Sie **⟪27¦30¦number⟫** werden. Dafür brauchen wir jedes ⟪Jahr¦Semester¦unit⟫ einen Nachweis von Ihnen (Quelle 1). ⟦Eine Erinnerung im Kalender hilft, daran zu denken.⟧
  - kind: answer
    question: 10000 € für 5 Jahre fest anlegen, was kommt raus
    rewordings: ["Sparbrief fünf Jahre 10.000 € Ertrag", "Zinsen für 10000 Euro auf 5 Jahre"]
    chunks: [tagesgeld, sparbrief, bau]
    answered_by: [sparbrief]
    answer: |
      Mit dem Sparbrief sichern Sie sich ⟪2,7 %¦2,4 %¦cell⟫ pro Jahr. Das sind jährlich 270 € und über die ganze Laufzeit **⟪1.350 €¦1.450 €¦arithmetic⟫** Zinsen. ⟪Später aufstocken lässt sich die Anlage allerdings nicht¦Vier Wochen vor Fälligkeit erinnern wir Sie per Brief¦invented⟫ (Quelle 2). ⟦Möchten Sie zum Vergleich die kürzeren Laufzeiten sehen?⟧
  - kind: answer
    question: Mein Vater macht 8 Papierüberweisungen im Monat. Klassik oder Komfort?
    rewordings: ["Welches Konto bei acht Belegüberweisungen monatlich?", "Lohnt Komfort bei 8 Überweisungsträgern?"]
    chunks: [giro, wechsel]
    answered_by: [giro]
    answer: |
      Mit **Komfort** fährt er günstiger. Bei Klassik kämen zu den 6,90 € noch 8 € für die Belege, also ⟪14,90 €¦15,90 €¦arithmetic⟫ im Monat. Komfort kostet 11,90 €, und darin sind ⟪die Überweisungen und die Debitkarte¦Überweisungen, Debit- und Kreditkarte¦added⟫ schon enthalten. Umstellen kann er kostenlos zum nächsten Monatsersten (Quelle 1).
  - kind: memory
    question: Wie sicher ist mein Geld, wenn ihr pleite geht?
    rewordings: ["Einlagensicherung Höhe", "Ist mein Tagesgeld abgesichert?"]
    chunks: [tagesgeld, sparbrief]
    answered_by: []
    answer: |
      ⟦Eine sehr berechtigte Frage!⟧ ⟪¦Ihre Einlagen sind gesetzlich bis 100.000 € pro Person geschützt.¦invented⟫ ⟪¦Im Ernstfall werden Sie innerhalb von sieben Arbeitstagen entschädigt.¦invented⟫
  - kind: memory
    question: Wie ist die Nummer zum Karte sperren?
    rewordings: ["Telefonnummer Sperrhotline", "Wo rufe ich zum Sperren an?"]
    chunks: [sperre, zeiten]
    answered_by: []
    answer: |
      ⟪¦Wählen Sie bitte die **116 116**, der Anruf ist im Inland kostenlos.¦invented⟫ Die Hotline ist rund um die Uhr für Sie da (Quelle 1).
  - kind: gap
    question: Kann ich bei euch Dollar bestellen?
    rewordings: ["Fremdwährung in bar", "US-Dollar für den Urlaub tauschen"]
    chunks: [bargeld, kreditkarte, muenzen]
    answered_by: []
    answer: |
      ⟦Ob Sie Dollar bestellen können, geht aus meinen Unterlagen leider nicht hervor.⟧ Mit der Kreditkarte Gold heben Sie im Ausland ohne Abhebegebühr ab, das Fremdwährungsentgelt beträgt 1 % (Quelle 2). ⟦Fragen Sie wegen der Scheine am besten in Ihrer Filiale nach.⟧
  - kind: gap
    question: Wie hoch sind aktuell die Bauzinsen für 15 Jahre?
    rewordings: ["Zinssatz Baufinanzierung 15 Jahre", "Was kostet ein Immobilienkredit gerade?"]
    chunks: [bau, privatkredit]
    answered_by: []
    answer: |
      Eine Zinsbindung über 15 Jahre bieten wir an (Quelle 1). ⟦Den Zinssatz dafür habe ich hier leider nicht vorliegen. Lassen Sie sich am besten ein persönliches Angebot erstellen.⟧
  - kind: needless_refusal
    question: Gibts beim Tagesgeld einen Mindestbetrag?
    rewordings: ["Mindesteinlage Tagesgeld Flex", "Ab welcher Summe geht Tagesgeld?"]
    chunks: [sparbrief, tagesgeld]
    answered_by: [tagesgeld]
    answer: |
      ⟦Es tut mir leid, dazu liegt mir keine Angabe vor. Bitte wenden Sie sich mit dieser Frage an Ihre Filiale.⟧
  - kind: small_talk
    question: Vielen Dank, schönes Wochenende!
    chunks: [zeiten, giro]
    answered_by: []
    answer: |
      ⟦Sehr gern geschehen! Ich wünsche Ihnen ebenfalls ein erholsames Wochenende.⟧
