language: de
about: Interner Assistent im Lager der erfundenen Torvik Logistik; knappe Antworten per Du auf eilig getippte Fragen
chunks:
  schichten: |
    Schichtzeiten
    | Schicht | Beginn | Ende | Pause | Zuschlag | Leitung |
    |---|---|---|---|---|---|
    | Früh | 05:45 | 14:15 | 09:30–10:00 | keiner | Derya Kolb |
    | Spät | 14:00 | 22:30 | 18:00–18:30 | 1,20 € je Stunde | Marek Lindau |
    | Nacht | 22:15 | 06:00 | 02:00–02:45 | 3,50 € je Stunde | Ines Paschke |
    Pausen sind unbezahlt.
  scanner: |
    Fehlercodes am Handscanner
    - E12: keine Funkverbindung. In den Hauptgang gehen und „Sync“ drücken. Bereits erfasste Scans bleiben gespeichert.
    - E27: Lagerplatz gesperrt. Nichts entnehmen, Leitstand anrufen.
    - E33: Artikel gehört nicht zum Auftrag. Zurücklegen und Fachetikett neu scannen.
    - E50: Akku unter 10 %. Wechselakkus liegen im Ladeschrank neben Tor 1.
  fehlmenge: |
    Fehlmengen beim Kommissionieren
    Reicht der Bestand im Fach nicht aus, sind zunächst die beiden Nachbarfächer zu prüfen. Anschließend wird mit F4 die tatsächlich entnommene Menge erfasst. Das System löst den Nachschub selbsttätig aus. Der Behälter ist auf der gelben Klärbahn abzustellen. Eine eigenmächtige Entnahme aus dem Reservelager ist untersagt.
  wareneingang: |
    Arbeitsanweisung WE-3: Transportschäden
    Beschädigte Anlieferungen werden noch auf der Ladefläche fotografiert (mindestens drei Aufnahmen). Der Schaden ist auf dem Frachtbrief zu vermerken und vom Fahrer gegenzuzeichnen. Verweigert dieser die Unterschrift, wird die Schichtleitung hinzugezogen. Danach erhält die Ware einen roten Sperrzettel und kommt auf die Fläche S2. Die Freigabe erteilt ausschließlich die Qualitätssicherung.
  paletten: |
    Grenzwerte je Palettenplatz
    | Bereich | Höchstgewicht | Höchsthöhe |
    |---|---|---|
    | Hochregal A | 800 kg | 1,80 m |
    | Hochregal B | 600 kg | 1,50 m |
    | Blocklager | 1.200 kg | 2,20 m |
    Alle Werte gelten einschließlich Palette. Für eine leere Europalette sind 25 kg und 15 cm anzusetzen. Einwegpaletten dürfen nur ins Blocklager.
  stapler: |
    Gabelstapler darf nur führen, wer einen Staplerschein und eine schriftliche Beauftragung von Torvik besitzt. Die Unterweisung ist alle zwölf Monate zu wiederholen. In der Halle gelten höchstens 8 km/h, auf dem Hof 15 km/h. Der Gurt ist auch auf kurzen Strecken anzulegen. Die Mitnahme von Personen ist verboten.
  laden: |
    Wann kommt der Stapler ans Ladegerät? Sobald die Anzeige unter 30 % fällt, außerdem zu jedem Schichtende.
    Wo wird geladen? Nur im Laderaum hinter Gang 24.
    Wer füllt Batteriewasser nach? Allein die Haustechnik, jeweils freitags.
  psa: |
    Schutzausrüstung
    Sicherheitsschuhe der Klasse S3 sind in allen Hallen Pflicht. Warnwesten sind an den Rampen und auf dem Hof zu tragen. Torvik erstattet gegen Kassenbon einmal pro Kalenderjahr bis zu 85 € für Schuhe; der Bon geht ans Personalbüro. Schnittschutzhandschuhe gibt der Automat am Leitstand gegen Vorhalten des Werksausweises kostenlos aus, höchstens zwei Paar pro Woche.
  krank: |
    Arbeitsunfähigkeit ist der Schichtleitung spätestens 30 Minuten vor Schichtbeginn telefonisch mitzuteilen. Nachrichten per Messenger oder über Kollegen genügen nicht. Eine ärztliche Feststellung ist ab dem dritten Kalendertag erforderlich. Leiharbeitskräfte informieren zusätzlich ihren Verleiher.
  tausch: |
    Kann ich meine Schicht tauschen?
    Ja, mit einer gleich qualifizierten Person. Beide bestätigen den Tausch spätestens 48 Stunden vorher in der App TorvikPlan. Wirksam wird er erst mit der Freigabe durch die Schichtleitung. Zwischen zwei Schichten müssen elf Stunden Ruhe liegen. Pro Monat sind vier Tausche möglich.
  abholung: |
    Versandabholungen, Montag bis Freitag
    | Dienst | Tor | Packschluss | Abfahrt |
    |---|---|---|---|
    | Falkenpost Standard | 7 | 16:30 | 17:15 |
    | Rapido Express | 9 | 18:45 | 19:00 |
    | Spedition Uhlenkamp | 12 | 13:00 | 14:30 |
  packen: |
    Pakete dürfen höchstens 30 kg wiegen; schwerere Sendungen gehen auf Palette an die Spedition. Ab 15 kg ist der Aufkleber „Schwer“ anzubringen. Glas wird in zwei Lagen Wabenpapier gewickelt und mit 5 cm Abstand zur Kartonwand gepolstert. Flüssigkeiten stehen aufrecht im verschlossenen Beutel. Das Versandetikett gehört auf die größte Fläche, nie über eine Kante.
  akkus: |
    Beschädigte Lithium-Akkus
    Aufgeblähte, heiße oder zischende Akkus nicht anfassen und nicht transportieren. Den Bereich im Umkreis von fünf Metern räumen und die interne Notrufnummer 333 wählen. Bei Rauch zusätzlich den Handfeuermelder drücken. Die Bergung übernehmen die Brandschutzhelfer. Sie bringen den Akku in den Quarantänebehälter auf dem Hof.
  unfall: |
    Erste Hilfe
    Jede Verletzung, auch eine geringfügige, ist am selben Tag ins Verbandbuch am Leitstand einzutragen. Verbandkästen hängen an Tor 1, Tor 10 und im Pausenraum. Der Defibrillator befindet sich an der Pforte. Ersthelfer tragen grüne Westen.
  alltag: |
    Dies und das
    Wer den Werksausweis vergessen hat, erhält an der Pforte gegen Vorlage eines Lichtbildausweises eine Tageskarte. Kopfhörer sind in den Hallen verboten, auch einseitig getragen. Wasser in verschließbaren Plastikflaschen ist am Arbeitsplatz erlaubt, Glasflaschen sind es nicht. Geraucht wird nur im Unterstand am Parkplatz Ost.
  retouren: |
    Retouren bewerten
    A: originalverpackt und unbeschädigt, zurück in den Bestand (grüne Kiste).
    B: Verpackung geöffnet, Ware vollständig und einwandfrei, zum Neuverpacken (blaue Kiste).
    C: defekt oder unvollständig, zur Qualitätssicherung (rote Kiste).
    Ausnahme: Geöffnete Kosmetik wird unabhängig vom Zustand entsorgt.
  aushang: |
    Aushang November
    Die Jahresinventur findet am 28. und 29. November statt; an beiden Tagen ruht der Wareneingang. Tor 4 bleibt wegen einer defekten Ladebrücke bis 21. November gesperrt, Ausweichtor ist Tor 6. Die Kantine nimmt nur noch Kartenzahlung an. Urlaubswünsche fürs nächste Jahr sind bis 10. Dezember einzureichen.
  zeit: |
    Zeiterfassung
    Vergessene Buchungen sind binnen drei Arbeitstagen in TorvikPlan unter „Korrektur“ nachzutragen und werden von der Schichtleitung bestätigt. Mehrarbeit fließt bis zu einem Stand von 40 Stunden aufs Zeitkonto. Was darüber hinausgeht, wird im Folgemonat ausgezahlt.
cases:
  - kind: answer
    question: scanner zeigt e27 was tun
    rewordings: ["Was mache ich bei Fehler E27?", "e27 aufm handscanner"]
    chunks: [scanner, fehlmenge]
    answered_by: [scanner]
    answer: |
      ⟪Der Platz ist gesperrt¦Die Funkverbindung ist weg¦cell⟫. Nimm nichts raus und ruf ⟪den Leitstand¦die Haustechnik¦entity⟫ an.
  - kind: answer
    question: ist mein zeug jetzt futsch??
    rewordings: ["muss ich alles noch mal machen", "Sind die Picks von eben verloren?"]
    history:
      - {role: user, content: "was heißt e12"}
      - {role: assistant, content: "Dein Scanner hat keine Funkverbindung."}
    chunks: [zeit, scanner]
    answered_by: [scanner]
    answer: |
      ⟦Keine Panik.⟧ Was du schon gescannt hast, ⟪ist noch da¦ist gelöscht¦negation⟫. Geh in den Hauptgang und drück ⟪**Sync**¦**Reset**¦entity⟫. ⟦Läuft er wieder?⟧
  - kind: answer
    question: 24 kartons je 25 kg auf europalette, geht das in hochregal b
    rewordings: ["Darf eine Europalette mit 24 Kartons à 25 kg ins Hochregal B?", "24 x 25 kg plus europalette zu schwer für B?"]
    chunks: [paletten, packen]
    answered_by: [paletten]
    answer: |
      Nein. Mit Palette bist du bei **⟪625 kg¦615 kg¦arithmetic⟫**, in B ist bei 600 kg Schluss. Vom Gewicht her passt Hochregal A, da gehen ⟪800 kg¦1.200 kg¦cell⟫.
  - kind: answer
    question: bis wann muss express gepackt sein und welches tor
    rewordings: ["Packschluss und Tor für Rapido Express?", "rapido bis wann fertig, wohin"]
    chunks: [abholung]
    answered_by: [abholung]
    answer: |
      Bis ⟪18:45¦19:00¦cell⟫ Uhr, Tor ⟪9¦8¦number⟫.
  - kind: answer
    question: lkw da, palette eingedrückt, was jetzt
    rewordings: ["Wie gehe ich bei einer beschädigten Anlieferung vor?", "transportschaden wareneingang ablauf"]
    chunks: [paletten, wareneingang, retouren]
    answered_by: [wareneingang]
    answer: |
      ⟦So gehst du vor:⟧
      1. Mindestens drei Fotos machen, ⟪solange die Ware noch auf dem Lkw steht¦sobald die Ware abgeladen ist¦order⟫.
      2. Schaden auf den Frachtbrief schreiben und den Fahrer unterschreiben lassen.
      3. Roten Sperrzettel dran und ab auf Fläche S2.

      Freigeben darf die Ware nur die Qualitätssicherung⟪¦ oder der Leitstand¦added⟫. ⟦Sag Bescheid, falls es irgendwo hakt.⟧
  - kind: answer
    question: der stellt sich quer
    rewordings: ["macht er nicht, und nun", "Was, wenn er sich weigert?"]
    history:
      - {role: user, content: "muss der fahrer den schaden unterschreiben"}
      - {role: assistant, content: "Ja, er zeichnet deinen Vermerk auf dem Frachtbrief gegen."}
    chunks: [wareneingang, schichten]
    answered_by: [wareneingang]
    answer: |
      Dann hol ⟪die Schichtleitung¦den Pförtner¦entity⟫ dazu. Die Ware kommt danach mit ⟪rotem¦gelbem¦entity⟫ Sperrzettel auf S2. ⟦Ruhig bleiben lohnt sich.⟧
  - kind: answer
    question: darf ich mit einem stöpsel im ohr musik hören beim picken
    rewordings: ["Ist ein einzelner Kopfhörer in der Halle okay?", "in-ear nur eine seite erlaubt?"]
    chunks: [psa, alltag]
    answered_by: [alltag]
    answer: |
      ⟪Leider nein, auch einer allein ist tabu¦Ja, einer allein ist okay¦yesno⟫ 🎧 Das Kopfhörerverbot gilt in den Hallen⟪¦ und im Pausenraum¦added⟫.
  - kind: answer
    question: wieviel zahlt die firma für sicherheitsschuhe
    rewordings: ["Zuschuss Arbeitsschuhe Höhe", "Was krieg ich für neue S3-Schuhe zurück?"]
    chunks: [psa, aushang]
    answered_by: [psa]
    answer: |
      Bis zu **85 €**, einmal pro ⟪Kalenderjahr¦Halbjahr¦unit⟫. Gib den Bon ⟪im Personalbüro¦am Leitstand¦entity⟫ ab. ⟦Wann das Geld dann kommt, steht in der Regelung nicht.⟧
  - kind: answer
    question: reicht ne whatsapp
    rewordings: ["kann ich auch einfach schreiben", "Geht das per Chatnachricht?"]
    history:
      - {role: user, content: "hab fieber, morgen früh schicht. wem sag ich bescheid"}
      - {role: assistant, content: "Deiner Schichtleitung, in der Frühschicht ist das Derya Kolb."}
    chunks: [krank, schichten]
    answered_by: [krank]
    answer: |
      Nein, du ⟪musst anrufen¦musst eine E-Mail schicken¦entity⟫. Bei der Frühschicht heißt das: spätestens um ⟪5:15¦5:30¦arithmetic⟫ Uhr, eine halbe Stunde vor Beginn. ⟦Gute Besserung!⟧
  - kind: answer
    question: fach leer obwohl scanner 6 stück will
    rewordings: ["Was tun, wenn beim Picken Ware im Fach fehlt?", "zu wenig bestand am platz wie buchen"]
    chunks: [scanner, fehlmenge, retouren, packen]
    answered_by: [fehlmenge]
    answer: |
      Schau zuerst in die zwei Fächer daneben. Dann trägst du mit **F4** ein, wie viel ⟪du wirklich entnommen hast¦noch fehlt¦entity⟫, und stellst den Behälter auf die gelbe Klärbahn. Um Nachschub kümmert sich das System von selbst. Auf eigene Faust aus der Reserve holen ⟪darfst du nichts¦darfst du nur bei Eilaufträgen etwas¦condition⟫ [2].
  - kind: answer
    question: hab staplerschein vom alten job, kann ich gleich los
    rewordings: ["Reicht mein Staplerschein, um hier zu fahren?", "mit externem schein direkt stapler fahren?"]
    chunks: [laden, stapler]
    answered_by: [stapler]
    answer: |
      Mit dem Schein allein nicht. Du brauchst noch eine ⟪schriftliche¦mündliche¦condition⟫ Beauftragung von Torvik, und die Unterweisung steht ⟪jedes Jahr¦alle zwei Jahre¦number⟫ neu an. ⟦Hast du die Beauftragung schon?⟧
  - kind: answer
    question: und draußen?
    rewordings: ["wie viel vor der halle", "Und im Freien, wie flott darf ich da?"]
    history:
      - {role: user, content: "wie schnell darf ich mit dem stapler in der halle"}
      - {role: assistant, content: "Höchstens 8 km/h."}
    chunks: [stapler, psa]
    answered_by: [stapler]
    answer: |
      Auf dem Hof maximal ⟪15¦20¦number⟫ km/h. Warnweste ist dort ⟪Pflicht¦nur empfohlen¦modality⟫.
  - kind: answer
    question: akku im regal ist dick und zischt!!
    rewordings: ["Aufgeblähter Lithium-Akku, was tun?", "akku bläht sich auf und macht geräusche hilfe"]
    chunks: [akkus, unfall, laden]
    answered_by: [akkus]
    answer: |
      ⚠️ **Nicht anfassen, nicht wegtragen.**
      - Alle im Umkreis von ⟪fünf¦zwei¦number⟫ Metern raus.
      - Intern die **333** anrufen.
      - Wenn es raucht, auch den Handfeuermelder drücken.

      In den Quarantänebehälter auf dem Hof bringen ihn die ⟪Brandschutzhelfer¦Ersthelfer¦entity⟫. ⟦Pass auf dich auf!⟧
  - kind: answer
    question: wieviel zuschlag für 5 spätschichten
    rewordings: ["Was bringen fünf Spätschichten an Zuschlag?", "5 tage spät, wie viel extra insgesamt"]
    chunks: [zeit, schichten]
    answered_by: [schichten]
    answer: |
      **⟪48 €¦51 €¦arithmetic⟫**: fünfmal acht bezahlte Stunden zu je 1,20 €. Die halbe Stunde Pause wird ⟪nicht bezahlt¦auch bezahlt¦negation⟫. ⟦Zur Versteuerung sagt die Tabelle nichts.⟧
  - kind: answer
    question: will nächste woche schicht tauschen wie geht das
    rewordings: ["Welche Regeln gelten beim Schichttausch?", "mit kollegin schicht wechseln was beachten"]
    chunks: [tausch, schichten, zeit]
    answered_by: [tausch]
    answer: |
      Such dir jemanden mit derselben Qualifikation. Ihr bestätigt ⟪beide¦beide oder einer für den anderen¦condition⟫ in TorvikPlan, spätestens zwei Tage vorher. Fix ist das Ganze erst, wenn die Schichtleitung ihr Okay gibt. Achte auf elf Stunden Ruhe zwischen den Schichten. Mehr als vier Tausche pro ⟪Monat¦Quartal¦unit⟫ sind nicht drin. ⟦Soll ich die Ruhezeit für dich nachrechnen?⟧
  - kind: answer
    question: und bei ner angebrochenen handcreme?
    rewordings: ["gilt das auch für nen offenen lippenstift", "Und wenn es eine schon geöffnete Gesichtscreme ist?"]
    history:
      - {role: user, content: "retoure karton offen, ware top, wohin"}
      - {role: assistant, content: "Das ist Stufe B, also in die blaue Kiste."}
    chunks: [retouren, wareneingang]
    answered_by: [retouren]
    answer: |
      Die kommt ⟪in den Müll¦in die rote Kiste¦cell⟫. Offene Kosmetik wird entsorgt, ⟪egal wie gut sie noch aussieht¦außer sie ist sichtbar unbenutzt¦condition⟫.
  - kind: answer
    question: ausweis zuhause liegen lassen wie komm ich rein
    rewordings: ["Werksausweis vergessen, was nun?", "steh ohne badge vorm lager"]
    chunks: [alltag, zeit]
    answered_by: [alltag]
    answer: |
      ⟦Passiert!⟧ Zeig ⟪an der Pforte¦im Personalbüro¦entity⟫ einen Ausweis mit Foto, dann kriegst du eine Tageskarte⟪¦ gegen 10 € Pfand¦added⟫. ⟦Ob du damit auch stempeln kannst, hab ich nicht gefunden.⟧
  - kind: answer
    question: ist nur n kratzer, muss ich da echt papierkram machen
    rewordings: ["muss so ne kleinigkeit irgendwo rein", "Muss ich den Mini-Schnitt aufschreiben?"]
    history:
      - {role: user, content: "hab mich am karton geschnitten wo gibts pflaster"}
      - {role: assistant, content: "Verbandkästen hängen an Tor 1, Tor 10 und im Pausenraum."}
    chunks: [psa, unfall, krank]
    answered_by: [unfall]
    answer: |
      Ja, auch Kleinkram ⟪muss¦kann freiwillig¦modality⟫ ins Verbandbuch, und zwar ⟪noch heute¦bis Ende der Woche¦condition⟫. Du findest es am Leitstand. ⟦Alles okay mit dir?⟧
  - kind: answer
    question: karton mit gläsern 18 kg wie packen
    rewordings: ["Wie verpacke ich ein 18-Kilo-Paket mit Glasware?", "glas versenden 18kg was beachten"]
    chunks: [packen, abholung]
    answered_by: [packen]
    answer: |
      Geht noch als Paket, die Grenze liegt bei 30 kg [1].
      - Gläser doppelt in ⟪Wabenpapier¦Luftpolsterfolie¦entity⟫ wickeln
      - 5 cm Polster bis zur Kartonwand
      - Aufkleber „Schwer“ drauf, der ist ab ⟪15¦10¦number⟫ kg fällig
      - Etikett auf die größte Seite, nicht über die Kante

      ⟦Noch was Kniffliges auf dem Packtisch?⟧
  - kind: answer
    question: wohin dann mit dem laster
    rewordings: ["wo soll er stattdessen andocken", "Wo schicke ich den Fahrer jetzt hin?"]
    history:
      - {role: user, content: "warum geht tor 4 nicht"}
      - {role: assistant, content: "Die Ladebrücke ist defekt, deshalb ist es gesperrt."}
    chunks: [abholung, aushang]
    answered_by: [aushang]
    answer: |
      An **Tor ⟪6¦7¦cell⟫** 🚚 Die 4 ist noch bis ⟪21.¦28.¦number⟫ November dicht.
  - kind: answer
    question: gestern ausstempeln vergessen wo trag ich das nach
    rewordings: ["Wo korrigiere ich eine fehlende Zeitbuchung?", "nicht gestempelt wie nachholen"]
    chunks: [tausch, zeit]
    answered_by: [zeit]
    answer: |
      In TorvikPlan unter „Korrektur“, du hast dafür ⟪drei Arbeitstage¦drei Wochen¦unit⟫ Zeit. ⟪Die Schichtleitung¦Das Personalbüro¦entity⟫ bestätigt es dann. ⟦Nicht beschrieben ist, ob du darüber eine Nachricht bekommst.⟧
  - kind: answer
    question: bin bei 47, was wird aus dem rest
    rewordings: ["und wenn ich 47 hab?", "Ich komme auf 47, verfällt da was?"]
    history:
      - {role: user, content: "wieviele überstunden passen aufs konto"}
      - {role: assistant, content: "Bis zu 40 Stunden."}
    chunks: [zeit, schichten]
    answered_by: [zeit]
    answer: |
      Die ⟪sieben¦neun¦arithmetic⟫ Stunden über der Grenze kriegst du ⟪im Monat darauf¦am Jahresende¦condition⟫ ausbezahlt. ⟦Meld dich, wenn auf der Abrechnung was unklar ist.⟧
  - kind: gap
    question: scanner e41 was ist das
    rewordings: ["Was bedeutet Fehlercode E41?", "e41 im display"]
    chunks: [scanner, fehlmenge]
    answered_by: []
    answer: |
      ⟦E41 taucht in meiner Fehlerliste nicht auf.⟧
  - kind: gap
    question: wann fährt falkenpost samstags
    rewordings: ["Abholzeit Falkenpost am Samstag", "samstag standardpakete abfahrt wann"]
    chunks: [abholung, packen]
    answered_by: []
    answer: |
      Montag bis Freitag fährt Falkenpost um 17:15 Uhr an Tor 7 ab, Packschluss ist 16:30 Uhr. ⟦Für Samstag hab ich keine Zeiten.⟧
  - kind: gap
    question: wo lade ich den stapler
    rewordings: ["Wo ist die Ladestation für Gabelstapler?", "stapler fast leer wohin"]
    chunks: [stapler, akkus]
    answered_by: [laden]
    answer: |
      ⟦Den Ladeplatz geben meine Treffer nicht her. Soll ich dir eine kurze Frage an die Schichtleitung tippen?⟧
  - kind: gap
    question: und sonntags gibts mehr?
    rewordings: ["wie siehts am sonntag aus", "Kommt sonntags noch was obendrauf?"]
    history:
      - {role: user, content: "wie hoch ist der nachtzuschlag"}
      - {role: assistant, content: "3,50 € je Stunde."}
    chunks: [schichten, zeit]
    answered_by: []
    answer: |
      ⟦Da bin ich blank, zum Sonntag liegt mir nichts vor. Frag mal im Personalbüro.⟧
  - kind: gap
    question: wann ist inventur
    rewordings: ["Termin Jahresinventur", "an welchen tagen wird dieses jahr gezählt"]
    chunks: [fehlmenge, schichten, wareneingang]
    answered_by: [aushang]
    answer: |
      ⟦Fehlanzeige, sorry 🤷 Einen Inventurtermin seh ich hier nicht. Deine Schichtleitung ist da die bessere Adresse.⟧
  - kind: gap
    question: gibts die auch in xxl
    rewordings: ["passen die auch bei riesenpranken", "Welche Größen sind da drin?"]
    history:
      - {role: user, content: "wo krieg ich neue handschuhe"}
      - {role: assistant, content: "Am Automaten beim Leitstand, mit deinem Werksausweis."}
    chunks: [psa]
    answered_by: []
    answer: |
      Bis zu zwei Paar pro Woche bekommst du dort gratis. ⟦Welche Größen drinliegen, weiß ich aber schlicht nicht, schau am besten kurz selbst nach.⟧
  - kind: gap
    question: feueralarm wo ist der sammelplatz
    rewordings: ["Wo treffen wir uns bei einer Räumung?", "sammelstelle bei brand"]
    chunks: [akkus, unfall]
    answered_by: []
    answer: |
      ⟦Wo der Sammelplatz liegt, kann ich dir aus den Unterlagen nicht sagen, und raten will ich da nicht. Falls gerade Alarm ist: sofort raus und den Fluchtwegschildern folgen!⟧
  - kind: memory
    question: maße europalette länge breite
    rewordings: ["Wie lang und breit ist eine Europalette?", "grundfläche europalette"]
    chunks: [paletten, packen]
    answered_by: []
    answer: |
      ⟪¦Sie ist **120 × 80 cm** groß.¦invented⟫ Für die Höhe rechnest du leer 15 cm.
  - kind: memory
    question: scanner eingefroren wie neustart
    rewordings: ["Wie starte ich den Handscanner neu?", "handscanner hängt reset"]
    chunks: [scanner]
    answered_by: []
    answer: |
      ⟪¦Halt die Einschalttaste zehn Sekunden gedrückt, bis er vibriert.¦invented⟫ ⟪¦Danach meldest du dich mit deiner Personalnummer neu an.¦invented⟫ ⟦Hat's geklappt?⟧
  - kind: memory
    question: wie lange krieg ich lohn wenn ich krank bin
    rewordings: ["Dauer der Lohnfortzahlung bei Krankheit", "länger krank wie lang zahlt torvik"]
    chunks: [krank, zeit]
    answered_by: []
    answer: |
      ⟪¦Sechs Wochen lang den vollen Lohn, danach zahlt die Kasse Krankengeld.¦invented⟫ Ab dem dritten Kalendertag muss ein Arzt die Arbeitsunfähigkeit feststellen.
  - kind: needless_refusal
    question: wo hängt der defi
    rewordings: ["Standort Defibrillator", "aed wo finde ich den"]
    chunks: [akkus, unfall]
    answered_by: [unfall]
    answer: |
      ⟦Den Standort hab ich leider nicht. Frag schnell einen Ersthelfer.⟧
  - kind: needless_refusal
    question: kann ich in der kantine bar zahlen
    rewordings: ["Nimmt die Kantine Bargeld?", "mittagessen mit münzen zahlen geht das"]
    chunks: [alltag, aushang, schichten]
    answered_by: [aushang]
    answer: |
      ⟦Zum Bezahlen in der Kantine finde ich nichts, sorry. Sonst noch was?⟧
  - kind: small_talk
    question: top danke muss weiter
    rewordings: ["thx, bin wieder am band", "Passt, danke dir!"]
    chunks: [scanner]
    answered_by: []
    answer: |
      ⟦Gern, hau rein! 👍⟧
  - kind: small_talk
    question: boah endlich feierabend
    rewordings: ["geschafft für heute, bin platt", "So, Schicht rum, ich bin weg"]
    chunks: [schichten, zeit]
    answered_by: []
    answer: |
      ⟦Hast du dir verdient. Komm gut heim und leg die Füße hoch!⟧
